import { type Html, html } from '../../../../src/core/foundation/text/html.ts';
import { entriesOf, relatedListsOf } from '../../context/related-lists.ts';
import { FAULT_LABELS } from '../../org/faults.ts';
import { fieldsOf, findRow, type Row } from '../../org/org.ts';
import type { ObjectName } from '../../org/schema.ts';
import { SDK_LABELS } from '../canvas/frames.ts';
import { LAUNCH_LABELS } from '../canvas/signed-request.ts';
import { options, type Visit } from '../parts/layout.ts';
import { editPath, inspectPath, withQuery } from '../parts/paths.ts';

/** The opportunity's accounts or contacts, whether a lookup or a related list names them. */
function editLinks({ crm: { org } }: Visit, opportunity: Row, object: 'Account' | 'Contact'): Html[] {
  const namedBy = (holder: ObjectName, row: Row): unknown[] =>
    fieldsOf(org, holder).flatMap(({ name, target }) => (target === object ? [row[name]] : []));
  const listed = relatedListsOf(org).flatMap((list) =>
    entriesOf(org, list, opportunity).flatMap((entry) => namedBy(list.object, entry)),
  );
  return [...new Set([...namedBy('Opportunity', opportunity), ...listed])]
    .flatMap((id) => findRow(org, object, id) ?? [])
    .map(
      ({ Id, Name }) =>
        html`<a href="${withQuery(editPath(object, Id), { opportunity: opportunity.Id })}">Edit ${String(Name)}</a>`,
    );
}

export function developerPanel(visit: Visit, opportunity: Row): Html {
  const { crm, query } = visit;
  const action = editPath('Opportunity', opportunity.Id);
  const { launch, sdk } = query;
  return html`<details class="card" ${(query.launch ?? query.refused ?? crm.fault) && 'open'}>
    <summary>Developer’s panel</summary>
    <div class="stack">
      <a href="${withQuery(inspectPath(opportunity.Id), { launch, sdk, action: query.action })}"
        >Inspect and share this launch</a
      >
      <a href="${action}">Edit the opportunity</a>
      ${editLinks(visit, opportunity, 'Account')} ${editLinks(visit, opportunity, 'Contact')}
    </div>
    <form class="stack">
      <label
        >Launch shape
        <select name="launch">
          ${options(Object.entries(LAUNCH_LABELS), query.launch)}
        </select></label
      >
      <label
        >The SDK’s resize and session refresh
        <select name="sdk">
          ${options([['', 'As is likely for that shape'], ...Object.entries(SDK_LABELS)], query.sdk)}
        </select></label
      >
      <div><button>Launch again</button></div>
    </form>
    <form class="stack" method="post" action="/developer/fault">
      <label
        >Fault
        <select name="fault">
          ${options([['', 'None'], ...Object.entries(FAULT_LABELS)], crm.fault)}
        </select></label
      >
      <div><button>Set fault</button></div>
    </form>
    <form class="row" method="post" action="${action}/add-line">
      <button>Add a line by hand</button>
      <button formaction="${action}/remove-lines">Remove all lines</button>
      ${Boolean(opportunity.SyncedQuoteId) && html`<button formaction="${action}/stop-sync">Stop Sync</button>`}
    </form>
  </details>`;
}
