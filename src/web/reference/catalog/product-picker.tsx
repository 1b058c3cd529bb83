import { Button, Input, makeStyles, tokens } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons/svg/search';
import { type KeyboardEvent, type ReactNode, useDeferredValue, useState } from 'react';
import { countOf, listOf } from '../../../core/foundation/text/words.ts';
import { type FoundProduct, MAX_FOUND_PRODUCTS, searchProducts } from '../../../core/reference/catalog/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { Modal } from '../../foundation/controls/overlays/dialogs.tsx';
import { PickerFamilies } from './picker-families.tsx';
import { PickerRow, whyNotPickable } from './picker-row.tsx';

const useStyles = makeStyles({
  // In the source the results come before the families, so that Tab leads from the search to them.
  layout: {
    display: 'grid',
    gridTemplate: '"search search" auto "families results" 380px / 190px minmax(0, 1fr)',
    gap: tokens.spacingHorizontalM,
    '@media (max-width: 576px)': { gridTemplate: '"search" auto "families" 110px "results" 300px / minmax(0, 1fr)' },
  },
  search: { gridArea: 'search' },
  results: { gridArea: 'results', overflowY: 'auto' },
  families: { gridArea: 'families', overflowY: 'auto' },
});

/** Without a quantity, the quote gives the product its usual one. */
export type PickedProduct = FoundProduct & { quantity?: number };

interface Props {
  currency: string;
  /** The percentage that the quote adds to catalog prices. */
  priceAdjustment: string;
  /** The picker closes itself afterwards. */
  onPick: (products: PickedProduct[]) => void;
  onClose: () => void;
}

/** The arrow keys walk from the search through the results. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !(event.target instanceof HTMLInputElement)) return;
  const inputs = [...event.currentTarget.querySelectorAll<HTMLInputElement>('input:enabled:not([placeholder=Qty])')];
  if (!inputs.includes(event.target)) return;
  event.preventDefault();
  inputs[inputs.indexOf(event.target) + step]?.focus();
}

export function ProductPicker({ currency, priceAdjustment, onPick, onClose }: Props): ReactNode {
  const styles = useStyles();
  const form = useForm({ text: '', family: '' });
  const { text, family } = form.values;
  const [chosen, setChosen] = useState<PickedProduct[]>([]);
  const found = useQuery(
    searchProducts,
    { text: useDeferredValue(text), family, currency, best_sellers_first: true },
    { keepPreviousData: true },
  );
  const pickOf = ({ sku }: FoundProduct): PickedProduct | undefined => chosen.find((product) => product.sku === sku);

  /** Without a tick, Enter takes the product that has the focus, or else the first that matches what was typed. */
  async function impliedChoice(): Promise<PickedProduct[]> {
    const focused = document.activeElement?.closest<HTMLElement>('[data-sku]')?.dataset.sku;
    const candidates = focused
      ? found.data?.filter(({ sku }) => sku === focused)
      : text.trim() && (await call(searchProducts, { text, family, currency, best_sellers_first: true }));
    const [first] = candidates || [];
    if (!first) throw new Error('Tick the products to add.');
    const refusal = whyNotPickable(first, currency);
    if (refusal) throw new Error(refusal);
    return [first];
  }

  async function pick(): Promise<void> {
    const products = chosen.length > 0 ? chosen : await impliedChoice();
    const unreadable = products.find(({ quantity = 1 }) => quantity < 0);
    if (unreadable) throw new Error(`Enter a whole number for the quantity of ${unreadable.sku}.`);
    onPick(products);
    onClose();
  }

  function toggle(product: FoundProduct): void {
    setChosen(pickOf(product) ? chosen.filter(({ sku }) => sku !== product.sku) : [...chosen, product]);
  }

  function setQuantity({ sku }: FoundProduct, quantity: number | undefined): void {
    setChosen(chosen.map((product) => (product.sku === sku ? { ...product, quantity } : product)));
  }

  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" appearance="primary">
        {chosen.length > 0 ? `Add ${countOf(chosen.length, 'product')}` : 'Add'}
      </Button>
    </>
  );
  return (
    <Modal wide title="Add products" actions={actions} onSubmit={form.submit(pick)} onClose={onClose}>
      <div className={styles.layout} onKeyDown={moveFocus}>
        <Input
          className={styles.search}
          aria-label="Search products"
          placeholder="Search by name or SKU"
          maxLength={200}
          contentBefore={<SearchRegular />}
          value={text}
          onChange={(_event, { value }) => form.set({ text: value, family: '' })}
        />
        <div className={styles.results} role="group" aria-label="Products">
          <Loadable query={found}>
            {(products) => (
              <>
                {products.map((product) => (
                  <div key={product.sku} data-sku={product.sku}>
                    <PickerRow
                      {...{ product, currency, priceAdjustment }}
                      isChosen={pickOf(product) !== undefined}
                      quantity={pickOf(product)?.quantity}
                      onQuantity={(quantity) => setQuantity(product, quantity)}
                      onToggle={() => toggle(product)}
                    />
                  </div>
                ))}
                {products.length === 0 && <EmptyState title="No product matches">Try fewer words.</EmptyState>}
                {products.length === MAX_FOUND_PRODUCTS && <Muted>There are more. Search, or choose a family.</Muted>}
              </>
            )}
          </Loadable>
        </div>
        <div className={styles.families}>
          <PickerFamilies value={family} onChange={(name) => form.set({ text: '', family: name })} />
        </div>
      </div>
      {form.failure && (chosen.length === 0 || chosen.some(({ quantity = 1 }) => quantity < 0)) && (
        <Banner intent="error">{form.failure}</Banner>
      )}
      <Muted>
        {chosen.length > 0
          ? `Ticked: ${listOf(chosen.map(({ sku }) => sku))}.`
          : 'Enter adds the first match. For several, move with the arrow keys and tick with Space.'}
      </Muted>
    </Modal>
  );
}
