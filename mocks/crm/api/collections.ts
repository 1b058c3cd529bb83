import type { Session } from '../org/crm.ts';
import { findObject, findRow, type Org, type Row } from '../org/org.ts';
import { OBJECT_NAMES, type ObjectName, SCHEMA } from '../org/schema.ts';
import { type ApiAnswer, attempt, Refusal } from './refusal.ts';
import { deleteRow, savepoint, saveRow } from './write.ts';

const MAX_RECORDS = 200;
const ROLLED_BACK = new Refusal('ALL_OR_NONE_OPERATION_ROLLED_BACK', 'Rolled back, as another record failed.');

interface SentRecord {
  attributes?: { type?: string };
  id?: string;
  Id?: string;
}

function locate(org: Org, id: string = ''): [ObjectName, Row] {
  const object = OBJECT_NAMES.find((name) => id.startsWith(SCHEMA[name].prefix));
  const row = object && findRow(org, object, id);
  if (!object || !row) throw new Refusal('ENTITY_IS_DELETED', 'entity is deleted');
  return [object, row];
}

/** The answer is HTTP 200 whether or not records fail: each has a result of its own. */
function applyEach<Item>(org: Org, items: Item[], allOrNone: boolean, apply: (item: Item) => Row): ApiAnswer {
  if (items.length > MAX_RECORDS) throw new Refusal('EXCEEDED_ID_LIMIT', 'A call takes at most 200 records.');
  const rollBack = savepoint(org);
  let outcomes = items.map((item) => attempt(() => apply(item)));
  if (allOrNone && outcomes.some((outcome) => outcome instanceof Refusal)) {
    rollBack();
    outcomes = outcomes.map((outcome) => (outcome instanceof Refusal ? outcome : ROLLED_BACK));
  }
  const body = outcomes.map((outcome) =>
    outcome instanceof Refusal
      ? {
          success: false,
          errors: [{ statusCode: outcome.errorCode, message: outcome.message, fields: outcome.fields }],
        }
      : { id: outcome.Id, success: true, errors: [] },
  );
  return { status: 200, body };
}

export function saveCollection(session: Session, body: unknown, isUpdate: boolean): ApiAnswer {
  const { crm } = session;
  const { records, allOrNone = false } = (body ?? {}) as { records?: SentRecord[]; allOrNone?: boolean };
  if (!Array.isArray(records)) throw new Refusal('JSON_PARSER_ERROR', 'The body needs a list of records.');
  return applyEach(crm.org, records, allOrNone, (record) => {
    const { id, Id, ...fields } = record;
    const object = findObject(crm.org, record.attributes?.type ?? '');
    if (!object) throw new Refusal('INVALID_TYPE', 'Each record must name a known type in its attributes.');
    if (crm.fault === 'partial_failure' && object === 'OpportunityLineItem' && record === records.at(-1)) {
      throw new Refusal('FIELD_CUSTOM_VALIDATION_EXCEPTION', 'Products are frozen during the forecast review.');
    }
    return saveRow(session, object, fields, isUpdate ? locate(crm.org, id ?? Id)[1] : undefined);
  });
}

export function deleteCollection(session: Session, parameters: URLSearchParams): ApiAnswer {
  const ids = parameters.get('ids')?.split(',') ?? [];
  return applyEach(session.crm.org, ids, parameters.get('allOrNone') === 'true', (id) => {
    const [object, row] = locate(session.crm.org, id);
    deleteRow(session, object, row);
    return row;
  });
}
