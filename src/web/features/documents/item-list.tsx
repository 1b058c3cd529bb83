import { Button, makeStyles, mergeClasses, tokens, typographyStyles } from '@fluentui/react-components';
import { Fragment, type ReactNode, useState } from 'react';
import type { Charge, Item, Labelled, QuoteDocument } from '../../../core/features/documents/model.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';

const ITEMS_AT_A_TIME = 100;
const NARROW = '@media (max-width: 768px)';

const useStyles = makeStyles({
  list: { fontVariantNumeric: 'tabular-nums', overflowWrap: 'anywhere' },
  ruled: { padding: `${tokens.spacingVerticalS} 0`, borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
  section: { ...typographyStyles.body1Strong, color: tokens.colorBrandForeground1 },
  item: {
    display: 'grid',
    gridTemplateColumns: '2fr 4fr',
    gap: tokens.spacingHorizontalS,
    [NARROW]: { gridTemplateColumns: '1fr' },
  },
  charge: {
    display: 'grid',
    gridTemplateColumns: '2fr 3fr 130px',
    columnGap: tokens.spacingHorizontalM,
    alignItems: 'baseline',
    [NARROW]: { gridTemplateColumns: '1fr auto', '> :first-child': { gridColumn: '1 / -1' } },
  },
  amount: { textAlign: 'right', whiteSpace: 'nowrap' },
  sum: {
    display: 'flex',
    justifyContent: 'space-between',
    gap: tokens.spacingHorizontalM,
    fontWeight: tokens.fontWeightSemibold,
  },
  total: typographyStyles.subtitle2,
});

function calculationOf({ bands, factor }: Charge): string {
  const sum = bands.map(({ quantity, unit_price }) => `${quantity} × ${unit_price}`).join(' + ');
  const grouped = (text: string): string => (text.includes('+') ? `(${text})` : text);
  return factor === '1' ? sum : `${grouped(sum)} × ${grouped(factor)}`;
}

function ItemRow({ name, detail, charges }: Item): ReactNode {
  const styles = useStyles();
  return (
    <div className={mergeClasses(styles.ruled, styles.item)}>
      <Stack gap="xs">
        <strong>{name}</strong>
        <Muted>{detail}</Muted>
      </Stack>
      <Stack gap="xs">
        {charges.map((charge) => (
          <div key={charge.period} className={styles.charge}>
            <Muted>{charge.period}</Muted>
            <span>{calculationOf(charge)}</span>
            <span className={styles.amount}>{charge.amount}</span>
          </div>
        ))}
      </Stack>
    </div>
  );
}

function Sum({ label, value, isTotal }: Labelled & { isTotal?: boolean }): ReactNode {
  const styles = useStyles();
  return (
    <p className={mergeClasses(styles.ruled, styles.sum, isTotal && styles.total)}>
      <span>{label}</span>
      <span className={styles.amount}>{value}</span>
    </p>
  );
}

/** The priced lines as a list, which unlike a table fits a phone. */
export function ItemList({
  document: { sections, adjustments, total, notes },
}: {
  document: QuoteDocument;
}): ReactNode {
  const styles = useStyles();
  const [shown, setShown] = useState(ITEMS_AT_A_TIME);
  const places = sections.flatMap((section) => section.items.map((item, index) => ({ section, item, index })));
  return (
    <>
      <div className={styles.list}>
        {places.slice(0, shown).map(({ section: { title, items, subtotal }, item, index }, place) => (
          <Fragment key={place}>
            {title && index === 0 && <h3 className={mergeClasses(styles.ruled, styles.section)}>{title}</h3>}
            <ItemRow {...item} />
            {title && index === items.length - 1 && <Sum label={`Subtotal, ${title}`} value={subtotal} />}
          </Fragment>
        ))}
        {shown < places.length && (
          <p className={styles.ruled}>
            <Button onClick={() => setShown(shown * 3)}>
              Show more ({countOf(places.length - shown, 'line')} left)
            </Button>
          </p>
        )}
        {adjustments.map((row) => (
          <Sum key={row.label} {...row} />
        ))}
        <Sum isTotal {...total} />
      </div>
      <Muted>{notes.join(' ')}</Muted>
    </>
  );
}
