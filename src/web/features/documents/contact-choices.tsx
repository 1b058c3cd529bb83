import type { ReactNode } from 'react';
import { listOpportunityContacts } from '../../../core/features/crm/contacts.ts';
import { type Audience, AUDIENCE_LABELS } from '../../../core/features/documents/audience.ts';
import { readEmailAddresses } from '../../../core/foundation/text/email-addresses.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { CheckboxGroupField } from '../../foundation/controls/inputs/fields.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { useSession } from '../../foundation/session/session.ts';

interface Props {
  quote: Quote;
  audience: Audience | '';
  /** The addresses as they are typed. Ticking a contact adds to them. */
  email: string;
  onChange: (email: string) => void;
}

/** Offers the opportunity's contacts at the chosen party, and warns when an address belongs to another party. */
export function ContactChoices({ quote: { opportunity_id }, audience, email, onChange }: Props): ReactNode {
  const isStaff = !useSession().user.partner_account_id;
  const { data: contacts = [], error } = useQuery(
    listOpportunityContacts,
    isStaff && opportunity_id ? { opportunity_id } : null,
    { shouldRetryOnError: false },
  );
  if (!audience) return null;
  if (error) return <Muted>The opportunity’s contacts could not be loaded, so type the address. {error.message}</Muted>;

  // Text that is not yet an address is kept as it is, for the sender to finish.
  const typed = readEmailAddresses(email) ?? email.split(/\s*[,;]\s*/).filter((part) => part.trim());
  const offered = contacts.filter(({ party }) => party === audience);
  const outsiders = contacts.filter((contact) => contact.party !== audience && typed.includes(contact.email));
  const partyName = (party: Audience): string => AUDIENCE_LABELS[party].toLowerCase();
  return (
    <>
      {offered.length > 0 && (
        <CheckboxGroupField
          label="Contacts on the opportunity"
          options={offered.map(({ name, role, email: value }) => ({ value, label: role ? `${name} (${role})` : name }))}
          value={typed}
          onChange={(addresses) => onChange(addresses.join(', '))}
        />
      )}
      {outsiders.map(({ name, party, email: key }) => (
        <Banner key={key} intent="warning">
          {name} is the {partyName(party)}’s contact, and would see the {partyName(audience)}’s price.
        </Banner>
      ))}
    </>
  );
}
