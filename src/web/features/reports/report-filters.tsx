import { type ReactNode } from 'react';
import { listReportRegions } from '../../../core/features/reports/operations.ts';
import type { Report } from '../../../core/features/reports/reports.ts';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS } from '../../../core/reference/quote-fields/fields.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';
import { Stack } from '../../foundation/controls/layout/layout.tsx';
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
