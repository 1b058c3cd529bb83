import { makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Band, Headroom } from '../../../../core/features/approvals/headroom/headroom.ts';
import { LAST_NOTCH, notchOf, percentAt } from '../../../../core/features/approvals/turning-points.ts';
import type { ComparableDeals } from '../../../../core/features/guidance/operations.ts';
import { trimDecimal } from '../../../../core/foundation/money/decimal.ts';

/** Beyond this, a limit would squeeze the useful part of the scale. */
const MAX_SHOWN_NOTCH = 7500;
const MIN_LABEL_GAP = 0.12;

const useStyles = makeStyles({
  root: { position: 'relative', height: '38px' },
  track: {
    position: 'absolute',
    insetInline: 0,
    top: '6px',
    display: 'flex',
    gap: '2px',
    height: '8px',
    overflow: 'hidden',
    borderRadius: tokens.borderRadiusCircular,
  },
  free: { backgroundColor: tokens.colorPaletteGreenBorderActive },
  light: { backgroundColor: tokens.colorPaletteMarigoldBackground3 },
  heavy: { backgroundColor: tokens.colorPaletteDarkOrangeBackground3 },
  heaviest: { backgroundColor: tokens.colorPaletteDarkRedBorderActive },
  usual: {
    position: 'absolute',
    top: '1px',
    boxSizing: 'border-box',
    minWidth: '4px',
    height: '18px',
    border: `2px solid ${tokens.colorBrandStroke1}`,
    borderRadius: tokens.borderRadiusMedium,
  },
  marker: {
    position: 'absolute',
    top: 0,
    width: '8px',
    height: '20px',
    marginLeft: '-4px',
    border: `2px solid ${tokens.colorNeutralBackground1}`,
    borderRadius: tokens.borderRadiusCircular,
    backgroundColor: tokens.colorNeutralForeground1,
  },
  label: {
    ...typographyStyles.caption1,
    position: 'absolute',
    top: '20px',
    transform: 'translateX(-50%)',
    color: tokens.colorNeutralForeground3,
  },
});

function toneOf({ group_ids: { length } }: Band): 'free' | 'light' | 'heavy' | 'heaviest' {
  return length === 0 ? 'free' : length === 1 ? 'light' : length <= 3 ? 'heavy' : 'heaviest';
}

interface Props {
  headroom: Headroom;
  /** The discounts of similar deals, which are outlined on the scale. */
  usual?: Pick<ComparableDeals, 'low_pct' | 'high_pct'>;
}

/** The scale of quote-wide discounts, coloured by how many groups each needs. The panel says the same in words. */
export function HeadroomMeter({ headroom: { bands, notch }, usual }: Props): ReactNode {
  const styles = useStyles();
  const edges = bands.map(({ last }) => last).filter((last) => last <= MAX_SHOWN_NOTCH);
  if (edges.length === 0) return null;
  const [low = 0, high = 0] = usual ? [usual.low_pct, usual.high_pct].map((pct) => Math.max(0, notchOf(pct))) : [];
  const end = Math.min(LAST_NOTCH, Math.max(1000, notch * 1.1, high, ...edges.map((edge) => edge * 1.25)));
  const placeOf = (at: number): { left: string } => ({ left: `${(at / end) * 100}%` });
  const labelled: number[] = [];
  for (const edge of edges) if ((edge - (labelled.at(-1) ?? -end)) / end > MIN_LABEL_GAP) labelled.push(edge);
  return (
    <div className={styles.root} aria-hidden>
      <div className={styles.track}>
        {bands
          .filter(({ first }) => first < end)
          .map((band) => (
            <span
              key={band.first}
              className={styles[toneOf(band)]}
              style={{ flexGrow: Math.min(band.last + 1, end) - band.first }}
            />
          ))}
      </div>
      {usual && <span className={styles.usual} style={{ ...placeOf(low), width: placeOf(high - low).left }} />}
      <span className={styles.marker} style={placeOf(notch)} />
      {labelled.map((edge) => (
        <span key={edge} className={styles.label} style={placeOf(edge)}>
          {trimDecimal(percentAt(edge))}%
        </span>
      ))}
    </div>
  );
}
