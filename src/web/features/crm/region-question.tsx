import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { chooseOpportunityRegion, getOpportunity } from '../../../core/features/crm/operations.ts';
import { isKnownRegion, lacksRegion, regionQuestion } from '../../../core/features/crm/regions.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { REGIONS } from '../../../core/reference/identity/roles.ts';
import type { Opportunity } from '../../../core/reference/opportunities/opportunity.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useCan } from '../../foundation/session/session.ts';

type Region = (typeof REGIONS)[number];

const OPTIONS = REGIONS.map((value) => ({ value, label: value }));

function RegionDialog({ opportunity, onClose }: { opportunity: Opportunity; onClose: () => void }): ReactNode {
  const form = useForm({ region: (opportunity.chosen_region ?? '') as Region });
  return (
    <FormDialog
      title="Which region is this deal in?"
      form={form}
      submitLabel="Use this region"
      onSubmit={() => call(chooseOpportunityRegion, { id: opportunity.id, ...form.values })}
      onClose={onClose}
    >
      <SelectField
        label="Region"
        hint="It applies to all the opportunity’s quotes. Once one is submitted, only deal desk can change it."
        required
        placeholder="Choose"
        options={OPTIONS}
        {...form.bind('region')}
      />
    </FormDialog>
  );
}

/** Asks for the region where the CRM has none, and lets an earlier answer be corrected. */
export function RegionQuestion({ opportunity }: { opportunity: Opportunity }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { region, chosen_region } = opportunity;
  if (!useCan('see_internal_details') || !(chosen_region ?? lacksRegion(opportunity))) return null;
  const button = (
    <Button size="small" onClick={() => setOpen(true)}>
      {chosen_region ? 'Change region' : 'Choose region'}
    </Button>
  );
  return (
    <>
      <Banner intent={chosen_region ? 'info' : 'warning'} actions={button}>
        {chosen_region
          ? `This deal’s region is ${chosen_region}, as chosen in Headroom.`
          : `${regionQuestion(region)} The region decides who approves.`}
      </Banner>
      {isOpen && <RegionDialog opportunity={opportunity} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The same question on a draft, for as long as it is open. */
export function QuoteRegionQuestion({ quote }: { quote: Quote }): ReactNode {
  const { data } = useQuery(getOpportunity, isKnownRegion(quote.region) ? null : { id: quote.opportunity_id });
  return data && lacksRegion(data) ? <RegionQuestion opportunity={data} /> : null;
}
