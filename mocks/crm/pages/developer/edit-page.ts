import { type Html, html } from '../../../../src/core/foundation/text/html.ts';
import { addMonths, dateIn } from '../../../../src/core/foundation/time/dates.ts';
import type { Values } from '../../context/records.ts';
import { rowsOf, stagesOf } from '../../org/org.ts';
import { alert, layout, objectHeading, recordPath, type Visit } from '../parts/layout.ts';
import { editPath, NEW } from '../parts/paths.ts';
import { recordControls } from './record-form.ts';

export type EditedObject = 'Opportunity' | 'Account';

/** Enough for a new record to be saved once it has a name. */
export function startingValues({ crm, user }: Visit, object: EditedObject): Values {
  if (object === 'Account') return { OwnerId: user.Id };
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

/** The page that an edit returns to. An account's edit names its opportunity in `?opportunity=`. */
export function returnPath({ query }: Visit, object: EditedObject, id: string): string {
  const opportunityId = object === 'Opportunity' ? id : query.opportunity;
  if (opportunityId && opportunityId !== NEW) return recordPath(encodeURIComponent(opportunityId));
  return '/';
}

export function editPage(
  visit: Visit,
  object: EditedObject,
  { id, values, fault }: { id: string; values: Values; fault?: string },
): Html {
  const noun = object.toLowerCase();
  const title = `${id === NEW ? 'New' : 'Edit'} ${noun}`;
  const newAccount = html`<a class="button" href="${editPath('Account', NEW)}">New account</a>`;
  return layout(
    visit,
    title,
    html`${alert(fault)}
      <form class="card" method="post">
        ${objectHeading('For developers', title, object === 'Opportunity' ? newAccount : undefined)}
        ${recordControls(visit.crm.org, object, values)}
        <div class="row">
          <button class="primary">Save ${noun}</button>
          <a class="button" href="${returnPath(visit, object, id)}">Cancel</a>
        </div>
      </form>`,
  );
}
