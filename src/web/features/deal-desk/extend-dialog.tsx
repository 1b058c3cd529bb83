import type { ReactNode } from 'react';
import { extendQuoteValidity, getQuoteExtensionLimit } from '../../../core/features/deal-desk/operations.ts';
import { addDays } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { LongTextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';

export default function ExtendDialog({ quote, onClose }: { quote: Quote; onClose: () => void }): ReactNode {
  const { id, version, valid_until } = quote;
  const limit = useQuery(getQuoteExtensionLimit, { id });
  const form = useForm({ valid_until: '', reason: '' });
  return (
    <FormDialog
      title={`Extend validity: ${quote.number}`}
      submitLabel="Extend"
      submitDisabled={!limit.data?.last_day}
      success="The quote is extended."
      form={form}
      onSubmit={() => call(extendQuoteValidity, { id, version, ...form.values })}
      onClose={onClose}
    >
      <Loadable query={limit}>
        {({ last_day, explanation }) =>
          last_day && valid_until ? (
            <>
              <p>
                It is valid through {formatDate(valid_until)}. Links that were sent will show the new date, and issued
                documents stay as they are.
              </p>
              <DateField
                label="New last day"
                required
                hint={`${formatDate(last_day)} at the latest. ${explanation}`}
                min={addDays(valid_until, 1)}
                max={last_day}
                {...form.bind('valid_until')}
              />
              <LongTextField label="Reason" required {...form.bind('reason')} />
            </>
          ) : (
            <Banner intent="warning">{explanation}</Banner>
          )
        }
      </Loadable>
    </FormDialog>
  );
}
