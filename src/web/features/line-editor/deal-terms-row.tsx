import { Button } from '@fluentui/react-components';
import { CalendarLtrRegular } from '@fluentui/react-icons/svg/calendar-ltr';
import { memo, type ReactNode, useState } from 'react';
import type { Draft } from '../../../core/features/line-editor/patch.ts';
import { formatPercent } from '../../../core/foundation/money/format.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { appliedPromotions } from '../../../core/quote/promotions/line-promotions.ts';
import type { QuoteContent } from '../../../core/quote/quote.ts';
import { schedulesOf, showsSchedule } from '../../../core/quote/schedules.ts';
import { BILLING_LABELS } from '../../../core/reference/quote-fields/fields.ts';
import { Muted, Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { SidePanel } from '../../foundation/controls/overlays/side-panel.tsx';
import type { ShownLevel } from '../../quote/prices/price-levels.ts';
import { ScheduleTable } from '../../quote/prices/schedule-table.tsx';
import type { Editor, View } from './state/editor.ts';

function promotionsInWords(content: QuoteContent): string[] {
  const applied = appliedPromotions(content);
  const code = content.fields.promotion_code;
  const words = applied.map(
    ({ name, discount_pct, line_count }) =>
      `${name}: ${formatPercent(discount_pct)} off ${countOf(line_count, 'line')}`,
  );
  return code && !applied.some(({ has_code }) => has_code) ? [...words, `No line gets the code ${code}`] : words;
}

/**
 * Finding the promotions scans every line, so it is redone on saves and on edits other than typing, not on each
 * keystroke.
 */
const Summary = memo(function Summary({
  editor,
  onSchedule,
}: {
  editor: Editor;
  landmark: Draft;
  version: number;
  onSchedule: (isOpen: boolean) => void;
}): ReactNode {
  const content = editor.state.view.pricedDraft.content();
  const { billing_frequency, free_months } = content.fields;
  const hasSchedule = showsSchedule(content.fields);
  const parts = [
    hasSchedule && `Billed ${BILLING_LABELS[billing_frequency ?? 'ANNUAL'].toLowerCase()}`,
    free_months && countOf(free_months, 'free month'),
    ...promotionsInWords(content),
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return (
    <Row>
      <Muted>{parts.join(' · ')}</Muted>
      {hasSchedule && (
        <Button size="small" appearance="subtle" icon={<CalendarLtrRegular />} onClick={() => onSchedule(true)}>
          Invoice schedule
        </Button>
      )}
    </Row>
  );
});

interface Props {
  editor: Editor;
  view: View;
  version: number;
  levels: readonly ShownLevel[];
}

/** The quote's billing, free months and promotions. It shows nothing for a quote that has none of them. */
export default function DealTermsRow({ editor, view, version, levels }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Summary {...{ editor, version }} landmark={view.landmark} onSchedule={setOpen} />
      {isOpen && (
        <SidePanel title="Invoice schedule" onClose={() => setOpen(false)}>
          <Stack>
            <Muted>Billing is in advance. The invoices add up to the total, excluding tax.</Muted>
            <ScheduleTable
              schedules={schedulesOf(view.pricedDraft.content())}
              currency={view.draft.fields.currency_code}
              levels={levels}
            />
          </Stack>
        </SidePanel>
      )}
    </>
  );
}
