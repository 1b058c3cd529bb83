import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { EditRegular } from '@fluentui/react-icons/svg/edit';
import { TargetArrowRegular } from '@fluentui/react-icons/svg/target-arrow';
import { lazy, memo, type ReactNode, type Ref, Suspense, useState } from 'react';
import { countOf } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { showsSchedule } from '../../../core/quote/schedules.ts';
import {
  CHANNEL_LABELS,
  DEAL_TYPE_LABELS,
  QUOTE_TYPE_LABELS,
  type QuoteFields,
} from '../../../core/reference/quote-fields/fields.ts';
import { termOf } from '../../../core/reference/quote-fields/term.ts';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { PHONE } from '../../foundation/host/measures.ts';
import type { ShownLevel } from '../../quote/prices/price-levels.ts';
import { TotalsStrip } from '../../quote/prices/totals-strip.tsx';
import { TargetDialog } from './dialogs/target-dialog.tsx';
import { DiscountField } from './discount-field.tsx';
import { MissingDetails } from './missing-details.tsx';
import type { Editor, View } from './state/editor.ts';

const DealTermsRow = lazy(() => import('./deal-terms-row.tsx'));
const DetailsPanel = lazy(() => import('./dialogs/details-panel.tsx'));

// The card is kept low, so that a laptop's frame has room for the lines below it.
const useStyles = makeStyles({
  card: { gap: tokens.spacingVerticalXXS, padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}` },
  top: {
    display: 'flex',
    justifyContent: 'space-between',
    gap: tokens.spacingHorizontalM,
    [PHONE]: { flexWrap: 'wrap' },
  },
  inOneRow: { display: 'flex', alignItems: 'center', gap: tokens.spacingHorizontalS, '& > button': { flexShrink: 0 } },
  // Without a column for the headroom panel, its verdict stands above the discount.
  verdict: { '@container (min-width: 1000px)': { display: 'none' }, '& > :first-child': { flexShrink: 0 } },
});

const QuoteOutline = memo(function QuoteOutline({ fields }: { fields: QuoteFields }): ReactNode {
  const { start, end } = termOf(fields);
  const parts = [
    QUOTE_TYPE_LABELS[fields.quote_type],
    DEAL_TYPE_LABELS[fields.deal_type],
    CHANNEL_LABELS[fields.sales_channel],
    `${fields.contract_length ? `${countOf(fields.contract_length, 'month')}, ` : ''}${formatDate(start)} to ${formatDate(end)}`,
    fields.payment_term_name,
  ];
  return <Muted>{parts.filter(Boolean).join(' · ')}</Muted>;
});

interface Props {
  editor: Editor;
  view: View;
  quote: Quote;
  levels: readonly ShownLevel[];
  isEditable: boolean;
  verdictRef: Ref<HTMLDivElement>;
}

export function TotalsCard({ editor, view, quote, levels, isEditable, verdictRef }: Props): ReactNode {
  const styles = useStyles();
  const [dialog, setDialog] = useState<'details' | 'target'>();
  const onClose = (): void => setDialog(undefined);
  const { fields } = view.draft;
  const mayHaveDealTerms = showsSchedule(fields) || Boolean(fields.promotion_code ?? view.pricedDraft.rates.promotions);
  return (
    <Card className={styles.card}>
      <div className={styles.top}>
        <div className={styles.inOneRow}>
          <QuoteOutline fields={view.draft.fields} />
          {isEditable && (
            <Button size="small" appearance="subtle" icon={<EditRegular />} onClick={() => setDialog('details')}>
              Edit details
            </Button>
          )}
        </div>
        <div ref={verdictRef} className={mergeClasses(styles.inOneRow, styles.verdict)} aria-hidden />
      </div>
      <Suspense>{mayHaveDealTerms && <DealTermsRow {...{ editor, view, levels }} version={quote.version} />}</Suspense>
      {isEditable && <MissingDetails fields={view.draft.fields} onFill={() => setDialog('details')} />}
      <TotalsStrip summary={view.pricedDraft.pricing().summary()} levels={levels}>
        <Row bottom>
          <DiscountField editor={editor} view={view} disabled={!isEditable} />
          {isEditable && (
            <Button
              icon={<TargetArrowRegular />}
              disabled={view.draft.lines.size === 0}
              onClick={() => setDialog('target')}
            >
              Set the total
            </Button>
          )}
        </Row>
      </TotalsStrip>
      {dialog === 'target' && <TargetDialog {...{ editor, view, levels, onClose }} />}
      <Suspense>{dialog === 'details' && <DetailsPanel {...{ editor, view, quote, onClose }} />}</Suspense>
    </Card>
  );
}
