import { mergeClasses } from '@fluentui/react-components';
import { memo, type ReactNode } from 'react';
import { hasCell, isYearCell } from '../../../../core/features/line-editor/cells.ts';
import type { SectionRow } from '../../../../core/features/line-editor/priced-draft.ts';
import { trimDecimal } from '../../../../core/foundation/money/decimal.ts';
import { formatAmount } from '../../../../core/foundation/money/format.ts';
import { countOf } from '../../../../core/foundation/text/words.ts';
import type { QuoteLine } from '../../../../core/quote/line.ts';
import { isIncludedLine } from '../../../../core/reference/bundles/option-terms.ts';
import { CALENDAR_LABELS, type PricedProduct } from '../../../../core/reference/catalog/product.ts';
import type { LineDetail } from '../../../../core/reference/pricing/explain.ts';
import type { LivePricing } from '../../../../core/reference/pricing/live/live-pricing.ts';
import type { PricedLine } from '../../../../core/reference/pricing/result.ts';
import { cellText, type GridColumn, type GridContext } from './grid-columns.ts';
import { ROW_HEIGHT, useGridStyles } from './grid-styles.ts';

// Rows have no handlers: the grid finds the row and the cell of an event by their `data-` attributes.

const INDENT = 16;

export const CURSOR_ID = 'line-grid-cursor';

interface RowProps {
  index: number;
  context: GridContext;
  isTicked: boolean;
  /** The column that has the cursor, if this row has it. */
  cursor: string | undefined;
  /** Where dragged lines would land. */
  drop: 'before' | 'after' | undefined;
}

function Frame(
  props: RowProps & { label: string; number?: number; className?: string; children: ReactNode },
): ReactNode {
  const { index, context, isTicked, drop, label, number, className, children } = props;
  const styles = useGridStyles();
  return (
    <div
      role="row"
      aria-rowindex={index + 2}
      aria-selected={isTicked}
      data-row={index}
      className={mergeClasses(styles.row, styles.placed, className, isTicked && styles.ticked, drop && styles[drop])}
      style={{ top: index * ROW_HEIGHT }}
    >
      <div
        role="gridcell"
        data-column="handle"
        draggable={context.isEditable}
        className={mergeClasses(styles.cell, styles.handle)}
      >
        <span className={styles.number} aria-hidden>
          {number}
        </span>
        <input
          type="checkbox"
          readOnly
          tabIndex={-1}
          className={styles.tick}
          aria-label={`Select ${label}`}
          checked={isTicked}
        />
      </div>
      {children}
    </div>
  );
}

function captionOf(line: QuoteLine, product: PricedProduct | undefined, detail: LineDetail | undefined): string {
  // This is the discount that applies, which is not the bundle's when a promotion or a global account gives more.
  const less = detail?.promotion_pct && `Less ${trimDecimal(detail.promotion_pct)}%`;
  const notes = [
    line.sku,
    line.bundle_number && 'Bundle',
    line.bundle_discount_pct && (isIncludedLine(line) ? 'Included' : less),
    line.contract_line_id && 'Contracted',
    product?.is_retired && 'Retired',
    product && !product.percent_of_parent && CALENDAR_LABELS[product.calendar],
    product?.tiers && 'Tiered',
  ];
  return notes.filter(Boolean).join(' · ');
}

interface LineProps extends RowProps {
  line: QuoteLine;
  number: number;
  /** How many lines it lies under. */
  depth: number;
  pricing: LivePricing;
  /** Another object whenever the line has been repriced, which is what redraws the row. */
  priced: PricedLine | undefined;
  /** Stands in the cursor's cell while it is typed in. */
  input: ReactNode;
}

export const LineRow = memo(function LineRow({ line, depth, pricing, input, ...row }: LineProps): ReactNode {
  const styles = useGridStyles();
  const { context, cursor } = row;
  const product = context.products.get(line.sku);
  const detail = pricing.explain(line.id);

  function contentOf(column: GridColumn): [className: string, content: ReactNode] {
    if (column.kind === 'product' || !detail) {
      return [
        styles.product,
        <div
          key="names"
          className={styles.names}
          style={{ paddingLeft: depth * INDENT }}
          title={product?.name}
          draggable={context.isEditable}
        >
          <div className={styles.text}>{product?.name}</div>
          <div className={styles.caption}>{captionOf(line, product, detail)}</div>
        </div>,
      ];
    }
    const { text, isOwn } = cellText(column, line, detail, context);
    const look =
      column.kind === 'amount'
        ? mergeClasses(styles.amount, column.id === 'net' && styles.lastAmount)
        : mergeClasses(
            context.isEditable && column.kind === 'value' && hasCell(line, column.id) && styles.editable,
            isOwn ? column.id !== 'quantity' && !isYearCell(column.id) && styles.overridden : styles.inherited,
          );
    return [
      look,
      (column.id === cursor && input) || (
        <span className={styles.text} title={text.length > 8 ? text : undefined}>
          {text}
        </span>
      ),
    ];
  }

  return (
    <Frame {...row} label={`line ${row.number}, ${line.sku}`}>
      {context.columns.map((column) => {
        const [look, content] = contentOf(column);
        return (
          <div
            key={column.id}
            id={column.id === cursor ? CURSOR_ID : undefined}
            role={column.kind === 'product' ? 'rowheader' : 'gridcell'}
            aria-haspopup={column.kind === 'amount' ? 'dialog' : undefined}
            data-column={column.id}
            className={mergeClasses(styles.cell, look, column.id === cursor && styles.cursor)}
          >
            {content}
          </div>
        );
      })}
    </Frame>
  );
});

export const SectionHeading = memo(function SectionHeading({
  section,
  net,
  ...row
}: RowProps & { section: SectionRow; net: string }): ReactNode {
  const styles = useGridStyles();
  const name = section.name ?? 'Other lines';
  const span = row.context.columns.length - 1;
  return (
    <Frame {...row} label={`section ${name}`} className={styles.section}>
      <div
        id={row.cursor && CURSOR_ID}
        role="rowheader"
        aria-colspan={span}
        data-column="product"
        className={mergeClasses(styles.cell, styles.product, row.cursor && styles.cursor)}
        style={{ gridColumn: `span ${span}`, gap: 8, zIndex: 0 }}
      >
        <span className={styles.text}>{name}</span>
        <span className={styles.caption}>{countOf(section.lineIds.length, 'line')}</span>
      </div>
      <div role="gridcell" data-column="net" className={mergeClasses(styles.cell, styles.amount, styles.lastAmount)}>
        {formatAmount(net, row.context.currency)}
      </div>
    </Frame>
  );
});

export function HeaderRow({
  context,
  isAllTicked,
  onTickAll,
}: {
  context: GridContext;
  isAllTicked: boolean;
  onTickAll: (isTicked: boolean) => void;
}): ReactNode {
  const styles = useGridStyles();
  return (
    <div role="row" aria-rowindex={1} className={mergeClasses(styles.row, styles.header)}>
      <div role="columnheader" className={mergeClasses(styles.cell, styles.handle)}>
        <input
          type="checkbox"
          tabIndex={-1}
          className={styles.tick}
          aria-label="Select all lines"
          checked={isAllTicked}
          onChange={({ target }) => onTickAll(target.checked)}
        />
      </div>
      {context.columns.map(({ id, kind, label }) => (
        <div
          key={id}
          role="columnheader"
          className={mergeClasses(styles.cell, kind === 'product' && styles.product, id === 'net' && styles.lastAmount)}
        >
          {label}
        </div>
      ))}
    </div>
  );
}
