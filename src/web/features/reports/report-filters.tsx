import { type ReactNode } from 'react';
import { listReportRegions } from '../../../core/features/reports/operations.ts';
import type { Report } from '../../../core/features/reports/reports.ts';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import { type CalendarPeriod, quarterOf, yearOf } from '../../../core/foundation/time/calendar-periods.ts';
import { dateIn } from '../../../core/foundation/time/dates.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS } from '../../../core/reference/quote-fields/fields.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';
import { Stack } from '../../foundation/controls/layout/layout.tsx';
import type { ReportAddress } from './use-report-address.ts';

const CUSTOM = 'The dates below';

/** Contracts end in the future and quotes were issued in the past, so each kind of report offers its own periods. */
function presetsFor({ isOfContracts }: Report): Record<string, CalendarPeriod> {
  const today = dateIn(new Date().toISOString());
  const [other, offset] = isOfContracts ? ['Next', 1] : ['Last', -1];
  return {
    'This quarter': quarterOf(today),
    [`${other} quarter`]: quarterOf(today, offset),
    'This year': yearOf(today),
    [`${other} year`]: yearOf(today, offset),
  };
}

function PeriodField({ report, address }: { report: Report; address: ReportAddress }): ReactNode {
  const presets = presetsFor(report);
  const [from, to] = [address.get('from'), address.get('to')];
  const chosen = Object.keys(presets).find((name) => presets[name]?.from === from && presets[name].to === to);
  const isCustom = !chosen && Boolean(from || to);
  return (
    <SelectField
      label="Period"
      placeholder="All time"
      options={[...Object.keys(presets), ...(isCustom ? [CUSTOM] : [])].map((value) => ({ value, label: value }))}
      value={chosen ?? (isCustom ? CUSTOM : '')}
      onChange={(name) => address.change({ from: '', to: '', ...presets[name] })}
    />
  );
}

export function ReportFilterFields({ report, address }: { report: Report; address: ReportAddress }): ReactNode {
  const regions = useQuery(listReportRegions, {}).data ?? [];
  const bind = (name: string): Binding<string> => ({
    value: address.get(name),
    onChange: (value) => address.change({ [name]: value }),
  });
  const dated = report.isOfContracts ? 'Ending' : 'Issued';
  return (
    <Stack gap="s">
      <PeriodField report={report} address={address} />
      <DateField label={`${dated} from`} {...bind('from')} />
      <DateField label={`${dated} up to`} {...bind('to')} />
      <SelectField
        label="Region"
        placeholder="All"
        options={regions.map((value) => ({ value, label: value }))}
        {...bind('region')}
      />
      {!report.isOfContracts && (
        <>
          <SelectField label="Channel" placeholder="All" options={optionsOf(CHANNEL_LABELS)} {...bind('channel')} />
          <SelectField
            label="Deal type"
            placeholder="All"
            options={optionsOf(DEAL_TYPE_LABELS)}
            {...bind('deal_type')}
          />
        </>
      )}
    </Stack>
  );
}
