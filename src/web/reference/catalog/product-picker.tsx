import { Button, Input, makeStyles, tokens } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons/svg/search';
import { type KeyboardEvent, type ReactNode, useDeferredValue, useState } from 'react';
import { countOf, listOf } from '../../../core/foundation/text/words.ts';
import { MAX_FOUND_PRODUCTS, searchProducts } from '../../../core/reference/catalog/operations.ts';
import { type PricedProduct, pricedProductSchema } from '../../../core/reference/catalog/product.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { Modal } from '../../foundation/controls/overlays/dialogs.tsx';
import { PickerFamilies } from './picker-families.tsx';
import { PickerRow } from './picker-row.tsx';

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

interface Props {
  currency: string;
  /** The percentage that the quote adds to catalog prices. */
  priceAdjustment: string;
  /** The picker closes itself afterwards. */
  onPick: (products: PricedProduct[]) => void;
  onClose: () => void;
}

/** The arrow keys walk from the search through the results. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !(event.target instanceof HTMLInputElement)) return;
  const inputs = [...event.currentTarget.querySelectorAll<HTMLInputElement>('input:enabled')];
  event.preventDefault();
  inputs[inputs.indexOf(event.target) + step]?.focus();
}

export function ProductPicker({ currency, priceAdjustment, onPick, onClose }: Props): ReactNode {
  const styles = useStyles();
  const form = useForm({ text: '', family: '' });
  const { text, family } = form.values;
  const [chosen, setChosen] = useState<PricedProduct[]>([]);
  const found = useQuery(
    searchProducts,
    { text: useDeferredValue(text), family, currency },
    { keepPreviousData: true },
  );
  const isChosen = ({ sku }: PricedProduct): boolean => chosen.some((product) => product.sku === sku);

  /** Without a tick, Enter takes the product that has the focus, or else the first that matches what was typed. */
  async function impliedChoice(): Promise<PricedProduct[]> {
    const focused = document.activeElement?.closest<HTMLElement>('[data-sku]')?.dataset.sku;
    const candidates = focused
      ? found.data?.filter(({ sku }) => sku === focused)
      : text.trim() && (await call(searchProducts, { text, family, currency }));
    const [first] = candidates || [];
    if (!first || (first.list_price === undefined && !first.percent_of_parent))
      throw new Error('Tick the products to add.');
    return [first];
  }

  async function pick(): Promise<void> {
    const products = chosen.length > 0 ? chosen : await impliedChoice();
    onPick(products.map((product) => pricedProductSchema.parse(product)));
    onClose();
  }

  function toggle(product: PricedProduct): void {
    setChosen(isChosen(product) ? chosen.filter(({ sku }) => sku !== product.sku) : [...chosen, product]);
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
                      isChosen={isChosen(product)}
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
      {form.failure && chosen.length === 0 && <Banner intent="error">{form.failure}</Banner>}
      <Muted>
        {chosen.length > 0
          ? `Ticked: ${listOf(chosen.map(({ sku }) => sku))}.`
          : 'Enter adds the first match. For several, move with the arrow keys and tick with Space.'}
      </Muted>
    </Modal>
  );
}
