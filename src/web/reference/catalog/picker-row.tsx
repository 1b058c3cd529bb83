import { Checkbox, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { formatUnitPrice } from '../../../core/foundation/money/format.ts';
import type { FoundProduct } from '../../../core/reference/catalog/operations.ts';
import { adjustedPrice } from '../../../core/reference/pricing/adjusted-price.ts';
import { Muted } from '../../foundation/controls/layout/layout.tsx';

const PERIODS = { ONE_TIME: '', MONTHLY: ', monthly', ANNUAL: ', yearly' };

const useStyles = makeStyles({
  row: {
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr) auto',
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
  price: { display: 'grid', textAlign: 'right', fontVariantNumeric: 'tabular-nums' },
});

interface Props {
  product: FoundProduct;
  currency: string;
  priceAdjustment: string;
  isChosen: boolean;
  onToggle: () => void;
}

export function PickerRow({ product, currency, priceAdjustment, isChosen, onToggle }: Props): ReactNode {
  const styles = useStyles();
  const { sku, name, family, list_price, entitlement, calendar, tiers, percent_of_parent } = product;
  return (
    <label className={mergeClasses(styles.row, isChosen && styles.chosen)}>
      <Checkbox
        aria-label={`${sku} ${name}`}
        checked={isChosen}
        disabled={list_price === undefined && !percent_of_parent}
        onChange={onToggle}
      />
      <span className={styles.lines}>
        {name}
        <Muted>
          {sku} · {family}
          {tiers && ' · Volume tiers'}
        </Muted>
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
