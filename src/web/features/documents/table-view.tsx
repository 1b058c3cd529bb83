import { Button, makeStyles, mergeClasses, tokens, typographyStyles } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { Column, Row, TableBlock } from '../../../core/features/documents/blocks.ts';
import type { Locale } from '../../../core/features/documents/messages/locale.ts';
import { Muted } from '../../foundation/controls/layout/layout.tsx';

const ROWS_AT_A_TIME = 100;
const NARROW = '@container (max-width: 640px)';
const PADDING = `${tokens.spacingVerticalS} ${tokens.spacingHorizontalS}`;

const useStyles = makeStyles({
  frame: { containerType: 'inline-size', overflowX: 'auto' },
  table: {
    width: '100%',
    borderCollapse: 'collapse',
    fontVariantNumeric: 'tabular-nums',
    [NARROW]: { display: 'block', '& tbody': { display: 'block' }, '& thead': { display: 'none' } },
  },
  header: { ...typographyStyles.caption1Strong, color: tokens.colorNeutralForeground3 },
  row: {
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    [NARROW]: { display: 'block', padding: `${tokens.spacingVerticalS} 0` },
  },
  cell: {
    padding: PADDING,
    textAlign: 'left',
    verticalAlign: 'top',
    whiteSpace: 'pre-line',
    overflowWrap: 'anywhere',
    [NARROW]: { display: 'block', paddingTop: '2px', paddingBottom: '2px', ':empty': { display: 'none' } },
  },
  name: { minWidth: '150px', fontWeight: tokens.fontWeightSemibold },
  figure: { textAlign: 'right', whiteSpace: 'pre', overflowWrap: 'normal' },
  // On a phone each cell is a line of its own, after its column's header.
  labelled: {
    [NARROW]: {
      textAlign: 'right',
      '::before': {
        content: 'attr(data-header)',
        float: 'left',
        paddingRight: tokens.spacingHorizontalM,
        color: tokens.colorNeutralForeground3,
      },
    },
  },
  detail: { ...typographyStyles.caption1, display: 'block', color: tokens.colorNeutralForeground3 },
  sum: {
    fontWeight: tokens.fontWeightSemibold,
    [NARROW]: { display: 'flex', justifyContent: 'space-between' },
  },
  tinted: { backgroundColor: tokens.colorNeutralBackground2 },
  highlight: { ...typographyStyles.body1Strong, textAlign: 'right', color: tokens.colorBrandForeground1 },
});

function TableRow({ row, columns }: { row: Row; columns: readonly Column[] }): ReactNode {
  const styles = useStyles();
  const { kind, cells, details, depth } = row;
  const spanned = columns.length - cells.length;
  const isSum = kind === 'subtotal' || kind === 'total';
  const isTinted = kind === 'heading' || kind === 'total';
  return (
    <tr className={mergeClasses(styles.row, isSum && styles.sum, isTinted && styles.tinted)}>
      {cells.map((text, index) => {
        const column = index > 0 ? columns[spanned + index] : undefined;
        const look = column ? [column.is_figure && styles.figure, !isSum && styles.labelled] : [styles.name];
        return (
          <td
            key={index}
            className={mergeClasses(styles.cell, ...look)}
            colSpan={column ? undefined : spanned + 1}
            data-header={column?.header}
            style={depth && !column ? { paddingLeft: 8 + 16 * depth } : undefined}
          >
            {text || null}
            {details?.[index] ? <span className={styles.detail}>{details[index]}</span> : null}
          </td>
        );
      })}
    </tr>
  );
}

/** A document's table for a screen of any width. A long one shows its first rows and its total. */
export function TableView({ table, locale }: { table: TableBlock; locale: Locale }): ReactNode {
  const { title, columns, rows, highlight, notes } = table;
  const styles = useStyles();
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const closing = rows.slice(shown).filter(({ kind }) => kind === 'total');
  const hidden = rows.length - shown - closing.length;
  const drawn = (row: Row, index: number): ReactNode => <TableRow key={index} row={row} columns={columns} />;
  return (
    <>
      <div className={styles.frame} role="group" aria-label={title} tabIndex={0}>
        <table className={styles.table}>
          <thead>
            <tr>
              {columns.map(({ header, is_figure }) => (
                <th key={header} className={mergeClasses(styles.cell, styles.header, is_figure && styles.figure)}>
                  {header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map(drawn)}
            {hidden > 0 && (
              <tr className={styles.row}>
                <td className={styles.cell} colSpan={columns.length}>
                  <Button onClick={() => setShown(shown * 3)}>
                    {locale.say('showMore', { count: locale.count(hidden) })}
                  </Button>
                </td>
              </tr>
            )}
            {closing.map(drawn)}
          </tbody>
        </table>
      </div>
      {highlight && <p className={styles.highlight}>{highlight}</p>}
      {notes.length > 0 && <Muted>{notes.join(' ')}</Muted>}
    </>
  );
}
