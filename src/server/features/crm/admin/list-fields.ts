import type { CrmField } from '../../../../core/features/crm/admin-operations.ts';
import { PARTNER_KINDS, PARTNER_LOOKUPS } from '../../../../core/features/crm/standard-partners.ts';
import { capitalize } from '../../../../core/foundation/text/words.ts';
import type { Connection } from '../salesforce/connection.ts';
import { describe, type FieldDescription } from '../salesforce/describe.ts';

/** Two lookups away there are too many fields to choose from, so only the fields that identify a user are offered. */
const OF_DISTANT_USERS = ['Name', 'Email', 'Phone'];

function toCrmField({ name, label, type, updateable, picklistValues, referenceTo }: FieldDescription): CrmField {
  const values = picklistValues.flatMap(({ value, active }) => (active ? value : []));
  return { path: name, label, type, updateable, values, refers_to: referenceTo[0] };
}

function through(lookup: string, label: string, fields: CrmField[]): CrmField[] {
  return fields.map((field) => ({
    ...field,
    path: `${lookup}.${field.path}`,
    label: `${label} › ${field.label}`,
    updateable: false,
  }));
}

async function fieldsOf(connection: Connection, object: string, depth: number): Promise<CrmField[]> {
  const described = await describe(connection, object);
  const offered = depth < 2 ? described : described.filter(({ name }) => OF_DISTANT_USERS.includes(name));
  const fields = offered.map(toCrmField);
  for (const { relationshipName, referenceTo, label } of offered) {
    const [target] = referenceTo;
    if (!relationshipName || !target || (depth > 0 && target !== 'User')) continue;
    fields.push(
      ...through(relationshipName, label.replace(/ ID$/i, ''), await fieldsOf(connection, target, depth + 1)),
    );
  }
  return fields;
}

/** What a mapping may choose from: the opportunity's own fields first, and those of its standard partners last. */
export async function listFields(connection: Connection): Promise<CrmField[]> {
  const own = await fieldsOf(connection, 'Opportunity', 0);
  if ((await describe(connection, 'OpportunityPartner')).length === 0) return own;
  const ofAccount = await fieldsOf(connection, 'Account', 1);
  const ofPartners = PARTNER_KINDS.flatMap((kind) =>
    through(PARTNER_LOOKUPS[kind], `${capitalize(kind)} in the Partners list`, ofAccount),
  );
  return [...own, ...ofPartners];
}

export async function listLineFields(connection: Connection): Promise<CrmField[]> {
  return (await describe(connection, 'OpportunityLineItem')).map(toCrmField);
}
