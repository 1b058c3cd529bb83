import { Checkbox, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { formatUnitPrice } from '../../../core/foundation/money/format.ts';
import type { FoundProduct } from '../../../core/reference/catalog/operations.ts';
import { onlyInBundle, SOLD_AS_LABELS } from '../../../core/reference/catalog/product.ts';
import { adjustedPrice } from '../../../core/reference/pricing/adjusted-price.ts';
import { WholeNumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';

const PERIODS = { ONE_TIME: '', MONTHLY: ', monthly', ANNUAL: ', yearly' };

const useStyles = makeStyles({
  row: {
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr) auto auto',
    alignItems: 'center',
    gap: tokens.spacingHorizontalXS,
    padding: `${tokens.spacingVerticalXS} ${tokens.spacingHorizontalS} ${tokens.spacingVerticalXS} 0`,
    borderBottom: `1px solid ${tokens.colorNeutralStroke3}`,
    cursor: 'pointer',
    ':hover': { backgroundColor: tokens.colorSubtleBackgroundHover },
  },
  chosen: {
    backgroundColor: tokens.colorBrandBackground2,
    ':hover': { backgroundColor: tokens.colorBrandBackground2 },
  },
  lines: { display: 'grid', overflowWrap: 'anywhere' },
  quantity: { width: '64px' },
  price: { display: 'grid', textAlign: 'right', fontVariantNumeric: 'tabular-nums' },
});

interface Props {
  product: FoundProduct;
  currency: string;
  priceAdjustment: string;
  isChosen: boolean;
  quantity: number | undefined;
  onToggle: () => void;
  onQuantity: (quantity: number | undefined) => void;
}

export function whyNotPickable(product: FoundProduct, currency: string): string | undefined {
  const { sku, list_price, percent_of_parent, sold_as } = product;
  if (sold_as === 'IN_BUNDLE') return onlyInBundle(sku);
  return list_price === undefined && !percent_of_parent ? `There is no ${currency} price for ${sku}.` : undefined;
}

export function PickerRow({
  product,
  currency,
  priceAdjustment,
  isChosen,
  quantity,
  onToggle,
  onQuantity,
}: Props): ReactNode {
  const styles = useStyles();
  const {
    sku,
    name,
    family,
    list_price,
    entitlement,
    calendar,
    tiers,
    percent_of_parent,
    description,
    is_bundle,
    sold_as,
  } = product;
  return (
    <label className={mergeClasses(styles.row, isChosen && styles.chosen)}>
      <Checkbox
        aria-label={`${sku} ${name}`}
        checked={isChosen}
        disabled={Boolean(whyNotPickable(product, currency))}
        onChange={onToggle}
      />
      <span className={styles.lines}>
        {name}
        <Muted>
          {sku} · {family}
          {tiers && ' · Volume tiers'}
          {is_bundle && ' · Has options'}
          {sold_as && ` · ${SOLD_AS_LABELS[sold_as]}`}
        </Muted>
        {description && <Muted>{description}</Muted>}
      </span>
      <span>
        {isChosen && !percent_of_parent && (
          <WholeNumberField
            size="small"
            className={styles.quantity}
            aria-label={`Quantity of ${sku}`}
            placeholder="Qty"
            value={quantity ?? null}
            onChange={(value) => onQuantity(value ?? undefined)}
          />
        )}
      </span>
      {list_price === undefined ? (
        <Muted>{percent_of_parent ? 'For hardware that has none' : `No ${currency} price`}</Muted>
      ) : (
        <span className={styles.price}>
          {formatUnitPrice(adjustedPrice(list_price, priceAdjustment), currency)} {currency}
          <Muted>{(entitlement || 'Each') + PERIODS[calendar]}</Muted>
        </span>
      )}
    </label>
  );
}
