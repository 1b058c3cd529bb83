import { type ReactNode, useState } from 'react';
import { listReportRegions } from '../../../core/features/reports/operations.ts';
import type { Report } from '../../../core/features/reports/reports.ts';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS } from '../../../core/reference/quote-fields/fields.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { SelectField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';
import { Stack } from '../../foundation/controls/layout/layout.tsx';
import type { ReportAddress } from './use-report-address.ts';

/** The address follows a moment later, which would reset a date that is half typed. */
function DateFilter({ label, value, onChange }: Binding<string> & { label: string }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === value) setTyped(null);
  function type(text: string): void {
    setTyped(text);
    onChange(text);
  }
  return <TextField label={label} type="date" value={typed ?? value} onChange={type} />;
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
      <DateFilter label={`${dated} from`} {...bind('from')} />
      <DateFilter label={`${dated} up to`} {...bind('to')} />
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
