import { Checkbox, Link, makeStyles, mergeClasses, Radio, tokens } from '@fluentui/react-components';
import { type ReactNode, useId, useRef, useState } from 'react';
import { isZero, trimDecimal } from '../../../../core/foundation/money/decimal.ts';
import { formatUnitPrice } from '../../../../core/foundation/money/format.ts';
import { type BundleCatalog, productName } from '../../../../core/reference/bundles/bundle-catalog.ts';
import { ANY_QUANTITY, type Obstacle, type Step } from '../../../../core/reference/bundles/choosing.ts';
import type { Offer } from '../../../../core/reference/bundles/offers.ts';
import { describeRange } from '../../../../core/reference/bundles/rule-words.ts';
import { isIncluded } from '../../../../core/reference/bundles/selection.ts';
import type { Choice } from '../../../../core/reference/configurator/model.ts';
import { useUnfinishedInput } from '../../../foundation/controls/editing/unfinished-input.ts';
import { WholeNumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { Muted } from '../../../foundation/controls/layout/layout.tsx';
import { ObstacleNote } from './obstacle-note.tsx';

const PERIODS = { ONE_TIME: '', MONTHLY: ' a month', ANNUAL: ' a year' };

const useStyles = makeStyles({
  row: {
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr) auto auto',
    alignItems: 'start',
    columnGap: tokens.spacingHorizontalS,
  },
  text: { display: 'grid', padding: `${tokens.spacingVerticalSNudge} 0`, overflowWrap: 'anywhere' },
  impossible: { color: tokens.colorNeutralForeground3 },
  note: {
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
    color: tokens.colorNeutralForeground2,
  },
  refused: { color: tokens.colorStatusDangerForeground1 },
  quantity: { display: 'flex', alignItems: 'center', gap: tokens.spacingHorizontalXS, minHeight: '32px' },
  input: { width: '56px' },
  price: {
    minWidth: '96px',
    paddingTop: tokens.spacingVerticalSNudge,
    textAlign: 'right',
    fontVariantNumeric: 'tabular-nums',
  },
});

function describePrice({ option }: Offer, { products, currency }: BundleCatalog): string {
  const product = products.get(option.sku);
  if (isIncluded(option)) return 'Included';
  if (product?.list_price === undefined) return '';
  const price = formatUnitPrice(product.list_price, currency) + PERIODS[product.calendar];
  return isZero(option.promotion_pct) ? price : `${price}, less ${trimDecimal(option.promotion_pct)}%`;
}

interface Props {
  offer: Offer;
  catalog: BundleCatalog;
  /** Set for a group in which exactly one option is chosen. */
  radioName?: string;
  /** Why the last click on this option was refused. */
  refusal?: Obstacle;
  onPick: (choice: Choice) => void;
  onStep: (step: Step) => void;
}

export function OptionRow({ offer, catalog, radioName, refusal, onPick, onStep }: Props): ReactNode {
  const styles = useStyles();
  const id = useId();
  const { option, quantity, range } = offer;
  const [typed, setTyped] = useState<{ over: number; value: number | null }>();
  const [isChosen, isImpossible, isNeeded] = [quantity > 0, range.max === 0, range.min > 0];
  const least = Math.max(range.min, option.min_quantity);
  const name = productName(catalog, option.sku);
  const obstacle = refusal ?? offer.obstacle;
  const control = { id, checked: isChosen, disabled: isImpossible, 'aria-describedby': `${id}-note` };

  // Typing 400 passes through 40, which must not be saved in its place when 400 is refused.
  const shown = typed?.over === quantity ? typed.value : quantity;
  const isRefused = Boolean(shown) && shown !== quantity;
  const field = useRef<HTMLDivElement>(null);
  useUnfinishedInput(field, isChosen && isRefused, async () => {
    type(shown);
    field.current?.querySelector('input')?.focus();
    return false;
  });

  function type(value: number | null): void {
    setTyped({ over: quantity, value });
    if (value !== null && value > 0) onPick(value);
  }

  return (
    <div className={styles.row}>
      {radioName ? (
        <Radio {...control} name={radioName} value={option.id} onChange={() => onPick(ANY_QUANTITY)} />
      ) : (
        <Checkbox {...control} onChange={() => onPick(isChosen ? 0 : ANY_QUANTITY)} />
      )}
      <div className={mergeClasses(styles.text, isImpossible && styles.impossible)}>
        <span>
          <label htmlFor={id}>{name}</label> {isNeeded && <Muted>Required</Muted>}
        </span>
        <span
          id={`${id}-note`}
          className={mergeClasses(styles.note, refusal && styles.refused)}
          role={refusal && 'alert'}
        >
          {obstacle ? (
            <ObstacleNote obstacle={obstacle} onStep={onStep} />
          ) : isImpossible ? (
            <Link as="button" type="button" onClick={() => onPick(ANY_QUANTITY)}>
              Why is this not possible?
            </Link>
          ) : (
            <Muted>{catalog.products.get(option.sku)?.description}</Muted>
          )}
        </span>
      </div>
      <div ref={field} className={styles.quantity} onBlur={() => isRefused || setTyped(undefined)}>
        {isChosen && option.max_quantity > 1 && (
          <>
            {least < range.max && <Muted>{describeRange(least, range.max)}</Muted>}
            <WholeNumberField
              size="small"
              className={styles.input}
              aria-label={`Quantity of ${name}`}
              value={shown}
              onChange={type}
            />
          </>
        )}
      </div>
      <span className={mergeClasses(styles.price, isImpossible && styles.impossible)}>
        {describePrice(offer, catalog)}
      </span>
    </div>
  );
}
