import type { Crm, Session } from '../org/crm.ts';
import { fieldsOf, findRow, rowsOf, stagesOf } from '../org/org.ts';
import { mayAccess, mayAccessField, recordTypesOf, visibleOrg } from '../org/rights.ts';
import { labelOf, type ObjectName, relationshipOf, SCHEMA } from '../org/schema.ts';
import { outcomeOf } from './record-rules.ts';
import { notFound } from './refusal.ts';

/** Stands for no record type. */
const MASTER_RECORD_TYPE_ID = '012000000000000AAA';

function recordTypeInfos(session: Session, object: ObjectName): object[] {
  const own = rowsOf(session.crm.org, 'RecordType').filter(({ SobjectType }) => SobjectType === object);
  const available = recordTypesOf(session).filter((row) => own.includes(row));
  const master = { Id: MASTER_RECORD_TYPE_ID, Name: 'Master', DeveloperName: 'Master' };
  return [...own, master].map((row) => ({
    recordTypeId: row.Id,
    name: row.Name,
    developerName: row.DeveloperName,
    active: true,
    master: row === master,
    available: row === master || available.includes(row),
    defaultRecordTypeMapping: row === (available[0] ?? master),
  }));
}

/** An object as the user sees it. Its picklists have all their values, whatever the record type. */
export function describe(session: Session, object: ObjectName): object {
  const createable = mayAccess(session, object, 'create');
  const updateable = mayAccess(session, object, 'edit');
  const fields = fieldsOf(visibleOrg(session), object).map((field) => ({
    name: field.name,
    label: labelOf(field),
    type: field.type,
    length: field.length ?? 0,
    custom: field.name.endsWith('__c'),
    nillable: !field.required,
    createable: createable && field.writable !== 'never' && mayAccessField(session, object, field, 'edit'),
    updateable: updateable && !field.writable && mayAccessField(session, object, field, 'edit'),
    externalId: field.externalId ?? false,
    relationshipName: relationshipOf(field),
    referenceTo: field.target ? [field.target] : [],
    picklistValues: (field.options ?? []).map((value) => ({ value, label: value, active: true })),
  }));
  return {
    name: object,
    label: labelOf({ name: object }),
    keyPrefix: SCHEMA[object].prefix,
    createable,
    updateable,
    deletable: mayAccess(session, object, 'delete'),
    fields,
    recordTypeInfos: recordTypeInfos(session, object),
  };
}

/** The one resource of the User Interface API that is mocked: the stages of a record type. */
export function stageValues({ crm: { org } }: Session, path: string): object {
  const id = /^object-info\/Opportunity\/picklist-values\/(\w+)\/StageName$/.exec(path)?.[1];
  if (id !== MASTER_RECORD_TYPE_ID && !findRow(org, 'RecordType', id)) throw notFound();
  const values = stagesOf(org, id).map((value) => {
    const { IsClosed: closed, IsWon: won } = outcomeOf(value);
    return { value, label: value, attributes: { closed, won } };
  });
  return { values };
}

/** The Connect API's description of the org, which an org without Chatter does not serve. */
export function describeOrganization({ org, settings }: Crm): object {
  if (org.removed.includes('Chatter')) throw notFound();
  const features = {
    multiCurrency: org.isMultiCurrency,
    defaultCurrencyIsoCode: org.isMultiCurrency ? null : org.currency,
  };
  return { orgId: settings.orgId, features };
}
