import type { ReactNode } from 'react';
import { optionsOf } from '../../core/api/schemas.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS } from '../../core/quotes/fields.ts';
import { listReportRegions } from '../../core/reports/operations.ts';
import type { Report } from '../../core/reports/reports.ts';
import { useQuery } from '../api/use-query.ts';
import { SelectField, TextField } from '../controls/fields.tsx';
import { Stack } from '../controls/layout.tsx';
import type { Binding } from '../controls/use-form.ts';
import type { ReportAddress } from './use-report-address.ts';

export function ReportFilterFields({ report, address }: { report: Report; address: ReportAddress }): ReactNode {
  const regions = useQuery(listReportRegions, {}).data ?? [];
  const bind = (name: string): Binding<string> => ({
    value: address.get(name),
    onChange: (value) => address.change({ [name]: value }),
  });
  const dated = report.isOfContracts ? 'Ending' : 'Issued';
  return (
    <Stack gap="s">
      <TextField label={`${dated} from`} type="date" {...bind('from')} />
      <TextField label={`${dated} up to`} type="date" {...bind('to')} />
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
