import { type Html, html } from '../../../../src/core/foundation/text/html.ts';
import { addMonths, dateIn } from '../../../../src/core/foundation/time/dates.ts';
import type { Values } from '../../context/records.ts';
import { rowsOf, stagesOf } from '../../org/org.ts';
import { alert, layout, objectHeading, recordPath, type Visit } from '../parts/layout.ts';
import { editPath, NEW, withQuery } from '../parts/paths.ts';
import { type FilledList, listControls } from './list-form.ts';
import { recordControls } from './record-form.ts';

export type EditedObject = 'Opportunity' | 'Account' | 'Contact';

/** Enough for a new record to be saved once it has a name. */
export function startingValues({ crm, user }: Visit, object: EditedObject): Values {
  if (object !== 'Opportunity') return { OwnerId: user.Id };
  const RecordTypeId = rowsOf(crm.org, 'RecordType')[0]?.Id;
  return {
    OwnerId: user.Id,
    AccountId: rowsOf(crm.org, 'Account')[0]?.Id,
    RecordTypeId,
    StageName: stagesOf(crm.org, RecordTypeId)[0],
    CloseDate: addMonths(dateIn(crm.now()), 1),
    CurrencyIsoCode: crm.org.currency,
  };
}

/**
 * The page that an edit returns to. An account's or a contact's form names the opportunity that it was opened from, in
 * `?opportunity=` for its record page and in `?editing=` for its form.
 */
export function returnPath({ query }: Visit, object: EditedObject, id: string): string {
  if (query.editing) return editPath('Opportunity', encodeURIComponent(query.editing));
  const opportunityId = object === 'Opportunity' ? id : query.opportunity;
  if (opportunityId && opportunityId !== NEW) return recordPath(encodeURIComponent(opportunityId));
  return '/';
}

export function editPage(
  visit: Visit,
  object: EditedObject,
  { id, values, lists, fault }: { id: string; values: Values; lists: FilledList[]; fault?: string },
): Html {
  const noun = object.toLowerCase();
  const title = `${id === NEW ? 'New' : 'Edit'} ${noun}`;
  const newPath = (related: EditedObject): string => withQuery(editPath(related, NEW), { editing: id });
  const newRecords = html`<a class="button" href="${newPath('Account')}">New account</a>
    <a class="button" href="${newPath('Contact')}">New contact</a>`;
  return layout(
    visit,
    title,
    html`${alert(fault)}
      <form class="card" method="post">
        ${objectHeading('For developers', title, object === 'Opportunity' ? newRecords : undefined)}
        ${recordControls(visit.crm.org, object, values)} ${lists.map((list) => listControls(visit.crm.org, list))}
        <div class="row">
          <button class="primary">Save ${noun}</button>
          <a class="button" href="${returnPath(visit, object, id)}">Cancel</a>
        </div>
      </form>`,
  );
}
