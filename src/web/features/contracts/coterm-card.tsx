import { Button, Tab, TabList } from '@fluentui/react-components';
import { type FormEvent, type ReactNode, useState } from 'react';
import { renewalStart } from '../../../core/features/contracts/renewal.ts';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { addDays, daysBetween, isIsoDate } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { lastDayOf } from '../../../core/reference/pricing/model/periods.ts';
import { MAX_MONTHS } from '../../../core/reference/pricing/model/types.ts';
import { PRORATION_LABELS } from '../../../core/reference/settings/app-settings.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { CotermTimeline } from './coterm-timeline.tsx';
import type { Renewal, ScopeControl } from './use-scope.ts';

export function CotermCard({
  currency,
  renewal,
  scope,
}: {
  currency: string;
  renewal: Renewal;
  scope: ScopeControl;
}): ReactNode {
  const { end_date: savedEnd, proration } = renewal;
  // What was typed or dragged stands until the saved end changes.
  const [moved, setMoved] = useState({ from: savedEnd, to: savedEnd });
  const [unit, setUnit] = useState<unknown>('months');
  const typed = moved.from === savedEnd ? moved.to : savedEnd;
  const onMove = (to: string): void => setMoved({ from: savedEnd, to });
  const earliest = addDays(scope.chosen.at(-1)?.end_date ?? savedEnd, 1);
  const latest = lastDayOf(renewalStart(scope.chosen), MAX_MONTHS);
  const isValid = isIsoDate(typed) && typed >= earliest && typed <= latest;
  const isNew = isValid && typed !== savedEnd;

  function apply(event?: FormEvent): void {
    event?.preventDefault();
    if (isNew && scope.mayChange) scope.change({ end_date: typed });
  }
  const units = (
    <TabList size="small" aria-label="Scale" selectedValue={unit} onTabSelect={(_event, { value }) => setUnit(value)}>
      <Tab value="months">Months</Tab>
      <Tab value="days">Days</Tab>
    </TabList>
  );
  return (
    <Card
      title="Common end"
      description="Drag the marker or type the date. Each line starts the day after its contract ends."
      actions={units}
    >
      <CotermTimeline
        {...{ savedEnd, earliest, latest, proration, onMove }}
        contracts={scope.chosen}
        today={renewal.today}
        closeDate={renewal.close_date}
        showsDays={unit === 'days'}
        end={isValid ? typed : ([earliest, savedEnd, latest].sort()[1] ?? savedEnd)}
        isDisabled={!scope.mayChange}
        onSettle={apply}
      />
      <form onSubmit={apply} noValidate>
        <Row bottom>
          <DateField
            label="End date"
            min={earliest}
            max={latest}
            disabled={!scope.mayEdit}
            value={typed}
            onChange={onMove}
          />
          <Button type="submit" disabledFocusable={!isNew || !scope.mayChange}>
            Apply
          </Button>
          <span role="status">
            <Muted>
              {isValid
                ? isNew && 'Not applied yet.'
                : `Choose a day from ${formatDate(earliest)} to ${formatDate(latest)}.`}
            </Muted>
          </span>
        </Row>
      </form>
      <DataTable
        label="Proration of each line"
        rows={renewal.lines}
        rowKey={({ id }) => id}
        empty={null}
        pageSize={10}
        columns={[
          { id: 'contract', header: 'Contract', kind: 'tight', cell: ({ contract_number }) => contract_number },
          { id: 'sku', header: 'SKU', kind: 'tight', cell: ({ sku }) => sku },
          { id: 'start', header: 'From', kind: 'tight', cell: ({ start_date }) => formatDate(start_date) },
          {
            id: 'days',
            header: 'Days',
            kind: 'numeric',
            cell: (line) => formatCount(daysBetween(line.start_date, line.end_date) + 1),
          },
          {
            id: 'share',
            header: `Years, by ${PRORATION_LABELS[proration].toLowerCase()}`,
            kind: 'numeric',
            cell: ({ prorations }) => prorations.join(' + '),
          },
          {
            id: 'net',
            header: 'Net',
            kind: 'numeric',
            cell: ({ net }) => formatMoney(net, currency),
          },
        ]}
      />
    </Card>
  );
}
