import { type Html, html } from '../../../src/core/foundation/text/html.ts';
import { type Row, rowsOf } from '../org/org.ts';
import { layout, moneyOf, objectHeading, recordPath, shownFields, textAt, type Visit } from './parts/layout.ts';
import { editPath, NEW } from './parts/paths.ts';

const COLUMNS = {
  Account: 'Account.Name',
  Type: 'Type',
  Region: 'Region__c',
  Reseller: 'Reseller__r.Name',
  Distributor: 'Distributor__r.Name',
  Owner: 'Owner.Name',
  Stage: 'StageName',
  Currency: 'CurrencyIsoCode',
};

export function homePage(visit: Visit): Html {
  const columns = shownFields(visit.crm, COLUMNS);
  const rowOf = (row: Row): Html =>
    html`<tr>
      <td><a href="${recordPath(row.Id)}">${String(row.Name)}</a></td>
      ${columns.map(([, path]) => html`<td>${textAt(visit.crm, 'Opportunity', row, path)}</td>`)}
      <td class="number">${moneyOf(row.Amount, row)}</td>
    </tr>`;
  const showsClosed = visit.query.list === 'closed';
  const listed = rowsOf(visit.crm.org, 'Opportunity').filter(({ IsClosed }) => IsClosed === showsClosed);
  const otherList = showsClosed
    ? html`<a class="button" href="/">Show open</a>`
    : html`<a class="button" href="/?list=closed">Show closed</a>`;
  const actions = html`${otherList} <a class="button" href="${editPath('Opportunity', NEW)}">New opportunity</a>`;
  return layout(
    visit,
    'Opportunities',
    html`<section class="card">
      ${objectHeading('Opportunities', showsClosed ? 'Closed opportunities' : 'Open opportunities', actions)}
      <table>
        <thead>
          <tr>
            <th>Name</th>
            ${columns.map(([label]) => html`<th>${label}</th>`)}
            <th class="number">Amount</th>
          </tr>
        </thead>
        <tbody>
          ${listed.map(rowOf)}
        </tbody>
      </table>
    </section>`,
  );
}
