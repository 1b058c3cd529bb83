import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { reviewPriceList } from '../../../core/features/price-lists/operations.ts';
import type { PriceList, PriceListPreview } from '../../../core/features/price-lists/price-list.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { call } from '../../foundation/api/client.ts';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';

function StartDialog({ list, onClose }: { list: PriceList; onClose: () => void }): ReactNode {
  const { id, version, choices } = list;
  const form = useForm({ start_date: list.start_date ?? '' });
  return (
    <FormDialog
      title="When do the prices start?"
      form={form}
      submitLabel="Preview"
      onSubmit={() => call(reviewPriceList, { id, version, choices, start_date: form.values.start_date || null })}
      onClose={onClose}
    >
      <DateField
        label="Start all prices on"
        hint="Leave it empty to use the file’s own dates. A file without dates starts today."
        {...form.bind('start_date')}
      />
    </FormDialog>
  );
}

export function PriceListSummary({ list, preview }: { list: PriceList; preview: PriceListPreview }): ReactNode {
  const [isChoosingStart, setChoosingStart] = useState(false);
  const { counts, effects, first_date, last_date } = preview;
  const endsLater = last_date !== null && last_date !== first_date;
  const isOpen = list.status === 'REVIEW';
  const figures = {
    Changed: counts.changed,
    New: counts.new,
    'Products created': counts.products,
    Unchanged: counts.unchanged,
  };
  return (
    <Card
      title="Summary"
      actions={isOpen && <Button onClick={() => setChoosingStart(true)}>Change the start date</Button>}
    >
      <Details>
        {Object.entries(figures).map(([label, count]) => (
          <Detail key={label} label={label} figure>
            {formatCount(count)}
          </Detail>
        ))}
        <Detail label={endsLater ? 'First prices start' : 'Prices start'} figure>
          {first_date && formatDate(first_date)}
        </Detail>
        {endsLater && (
          <Detail label="Last prices start" figure>
            {formatDate(last_date)}
          </Detail>
        )}
      </Details>
      {isOpen && effects.length > 0 && (
        <Stack gap="xs">
          {effects.map((effect) => (
            <p key={effect}>{effect}</p>
          ))}
        </Stack>
      )}
      {isChoosingStart && <StartDialog list={list} onClose={() => setChoosingStart(false)} />}
    </Card>
  );
}
