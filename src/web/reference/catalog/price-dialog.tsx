import type { ReactNode } from 'react';
import { priceWarnings, takeoverWarning } from '../../../core/features/price-lists/price-warnings.ts';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { moneySchema } from '../../../core/foundation/api/schemas.ts';
import { CURRENCY_CODES } from '../../../core/foundation/money/currencies.ts';
import { formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { getCatalogChoices, type PriceEntry, setPrice } from '../../../core/reference/catalog/admin-operations.ts';
import type { Product } from '../../../core/reference/catalog/product-values.ts';
import { tiersSchema } from '../../../core/reference/catalog/product.ts';
import { tiersToText } from '../../../core/reference/catalog/tiers.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { ConflictNote } from '../../foundation/controls/editing/conflict-note.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { NumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns, Muted } from '../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { plainOptions } from './plain-options.ts';
import { describeChange } from './price-words.ts';
import { TiersField } from './tiers-field.tsx';

interface Props {
  product: Product;
  /** Those in force and to come, newest first. */
  prices: readonly PriceEntry[];
  today: string;
  onClose: () => void;
}

export function PriceDialog({ product, prices, today, onClose }: Props): ReactNode {
  const priceOn = (currency: string, date: string): PriceEntry | undefined =>
    prices.find((price) => price.currency_code === currency && price.effective_from <= date);
  const form = useRecordForm(product, {
    // Not edited here. With them in the form, a price that someone else sets meanwhile is pointed out before it is replaced.
    prices,
    currency_code: 'USD',
    list_price: '',
    effective_from: today,
    tiers: priceOn('USD', today)?.tiers ?? null,
  });
  const { currency_code, list_price, effective_from, tiers } = form.values;
  const used = useQuery(getCatalogChoices, {}).data?.currencies ?? [];
  const old = priceOn(currency_code, effective_from)?.list_price ?? null;
  const typed = moneySchema.safeParse(list_price).data ?? null;
  const soundTiers = tiersSchema.safeParse(tiers).data ?? null;
  const warnings = typed ? priceWarnings(old, typed, soundTiers, product.is_free) : [];
  const next = prices.findLast(
    (price) => price.currency_code === currency_code && price.effective_from > effective_from,
  );
  if (typed && next) warnings.push(takeoverWarning(soundTiers, next));
  const hint =
    old &&
    [`Until then ${formatUnitPrice(old, currency_code)}`, describeChange(old, typed)].filter(Boolean).join(', so ');

  /** A price starts from the tiers of the price before it, until they have been edited here. */
  function moveTo(currency: string, date: string): void {
    const tiersOn = (code: string, day: string): PriceEntry['tiers'] =>
      priceOn(code, day < today ? today : day)?.tiers ?? null;
    const isEdited =
      currency === currency_code && tiersToText(tiers) !== tiersToText(tiersOn(currency, effective_from));
    form.set({ currency_code: currency, effective_from: date, tiers: isEdited ? tiers : tiersOn(currency, date) });
  }
  function save(): Promise<null> {
    if (tiers && !soundTiers) {
      throw invalidField(
        'tiers',
        'Give each band a quantity of 1 or more, and a discount up to 100 or a price, with at most 4 decimals.',
      );
    }
    return call(setPrice, {
      sku: product.sku,
      version: product.version,
      currency_code,
      list_price,
      effective_from,
      tiers,
    });
  }
  return (
    <FormDialog
      wide
      title={`Set a price for ${product.sku}`}
      form={form}
      submitLabel={effective_from > today ? 'Schedule' : 'Set from today'}
      success="The price was saved."
      onSubmit={save}
      onClose={onClose}
    >
      <Columns>
        <SelectField
          label="Currency"
          options={plainOptions([...new Set([...used, ...CURRENCY_CODES])])}
          value={currency_code}
          onChange={(currency) => moveTo(currency, effective_from)}
        />
        <NumberField
          label="List price"
          required
          kind="money"
          currency={currency_code}
          hint={hint}
          {...form.bind('list_price')}
        />
        <DateField
          label="Effective from"
          required
          min={today}
          {...form.bind('effective_from')}
          onChange={(date) => moveTo(currency_code, date)}
        />
      </Columns>
      <TiersField {...form.bind('tiers')} />
      <ConflictNote conflict={form.bind('tiers').conflict} label="the quantity bands" />
      {warnings.length > 0 && (
        <Banner intent="warning" title="Check this.">
          {warnings.join(' ')}
        </Banner>
      )}
      <Muted>Issued quotes keep their prices. A draft keeps its own until its seller reprices it.</Muted>
    </FormDialog>
  );
}
