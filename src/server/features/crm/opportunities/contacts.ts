import { listOpportunityContacts, type OpportunityContact } from '../../../../core/features/crm/contacts.ts';
import { isProvisional, toLongId } from '../../../../core/features/crm/record-id.ts';
import { readEmailAddresses } from '../../../../core/foundation/text/email-addresses.ts';
import type { Opportunity } from '../../../../core/reference/opportunities/opportunity.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { type Connection, interactive, isConnected } from '../salesforce/connection.ts';
import { query } from '../salesforce/query.ts';
import { soql } from '../salesforce/soql.ts';
import { loadOpportunity } from './load-opportunity.ts';

interface Contact {
  Name: string;
  Email: string | null;
  AccountId: string | null;
}

interface ContactRole {
  Role: string | null;
  IsPrimary: boolean;
  Contact: Contact | null;
}

/** The opportunity's contact roles, and then its mapped partner contact. */
async function readRoles(connection: Connection, { id, fields }: Opportunity): Promise<ContactRole[]> {
  const roles = await query<ContactRole>(
    connection,
    soql`SELECT Role, IsPrimary, Contact.Name, Contact.Email, Contact.AccountId FROM OpportunityContactRole
      WHERE OpportunityId = ${id} LIMIT 50`,
  );
  roles.sort((left, right) => Number(right.IsPrimary) - Number(left.IsPrimary));
  const partnerId = toLongId(fields.partner_contact_id);
  if (!partnerId) return roles;
  const partners = await query<Contact>(
    connection,
    soql`SELECT Name, Email, AccountId FROM Contact WHERE Id = ${partnerId}`,
  );
  return [...roles, ...partners.map((Contact) => ({ Role: 'Partner contact', IsPrimary: false, Contact }))];
}

function partyOf({ AccountId }: Contact, opportunity: Opportunity): OpportunityContact['party'] {
  if (AccountId && AccountId === opportunity.partner_account_id) return 'RESELLER';
  return AccountId && AccountId === opportunity.distributor_account_id ? 'DISTRIBUTOR' : 'CUSTOMER';
}

const listHandler = implement(listOpportunityContacts, async (ctx, { opportunity_id }) => {
  const opportunity = await loadOpportunity(ctx, opportunity_id);
  if (!isConnected(ctx.env) || isProvisional(opportunity.id)) return [];
  const byEmail = new Map<string, OpportunityContact>();
  for (const { Role, Contact } of await readRoles(interactive(ctx), opportunity)) {
    const [email] = readEmailAddresses(Contact?.Email ?? '') ?? [];
    if (!Contact || !email || byEmail.has(email)) continue;
    byEmail.set(email, { name: Contact.Name, email, role: Role, party: partyOf(Contact, opportunity) });
  }
  return [...byEmail.values()];
});

export const contactHandlers = [listHandler];
