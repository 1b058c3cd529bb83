import { type Html, html } from '../../../src/core/foundation/text/html.ts';
import { formatDate } from '../../../src/core/foundation/time/format.ts';
import { lineItemsOf } from '../api/record-rules.ts';
import { type Row, rowsOf, stagesOf } from '../org/org.ts';
import { canvasCard } from './canvas/frames.ts';
import { developerPanel } from './developer/panel.ts';
import { alert, layout, moneyOf, objectHeading, shownFields, textAt, type Visit } from './parts/layout.ts';

const DETAILS = {
  Type: 'Type',
  Region: 'Region__c',
  Currency: 'CurrencyIsoCode',
  'Contract start': 'Contract_Start_Date__c',
  Reseller: 'Reseller__r.Name',
  Distributor: 'Distributor__r.Name',
  'Payment term': 'Payment_Term__c',
  'Next step': 'NextStep',
};

const field = (label: string, value: string | Html): Html =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;

function stagePath({ crm }: Visit, { StageName, RecordTypeId }: Row): Html {
  const stages = stagesOf(crm.org, RecordTypeId);
  const shown = stages.filter((stage) => stage !== (StageName === 'Closed Lost' ? 'Closed Won' : 'Closed Lost'));
  const current = shown.indexOf(String(StageName));
  const steps = shown.map(
    (stage, index) =>
      html`<li class="${index < current && 'done'}" ${index === current && html`aria-current="step"`}>${stage}</li>`,
  );
  return html`<ol class="path">
    ${steps}
  </ol>`;
}

function related({ crm }: Visit, opportunity: Row): Html {
  const lines = lineItemsOf(crm.org, opportunity.Id).map(
    (line) =>
      html`<tr>
        <td>${textAt(crm, 'OpportunityLineItem', line, 'Product2.Name')}</td>
        <td class="number">${Number(line.Quantity)}</td>
        <td class="number">${moneyOf(line.TotalPrice, opportunity)}</td>
      </tr>`,
  );
  const files = rowsOf(crm.org, 'ContentVersion')
    .filter(({ FirstPublishLocationId }) => FirstPublishLocationId === opportunity.Id)
    .map(({ Id, PathOnClient }) => html`<p><a href="/files/${Id}">${String(PathOnClient)}</a></p>`);
  return html`<section class="card" aria-label="Products">
      <h2>Products (${lines.length})</h2>
      ${
        lines.length > 0 &&
        html`<table>
          <tr>
            <th>Product</th>
            <th class="number">Qty</th>
            <th class="number">Total</th>
          </tr>
          ${lines}
        </table>`
      }
    </section>
    <section class="card" aria-label="Files">
      <h2>Files (${files.length})</h2>
      ${files}
    </section>`;
}

export function recordPage(visit: Visit, opportunity: Row): Html {
  const text = (path: string): string => textAt(visit.crm, 'Opportunity', opportunity, path);
  const date = (path: string): string => text(path) && formatDate(text(path));
  const [number, link] = [text('Headroom_Quote_Number__c'), text('Headroom_Quote_Link__c')];
  const content = html`${alert(visit.query.refused)}
    <section class="card" id="highlights" aria-label="Highlights" data-refreshes>
      ${objectHeading('Opportunity', text('Name'), html`<a class="button" href="?action=create">New quote</a>`)}
      <dl class="highlights">
        ${field('Account', text('Account.Name'))} ${field('Close date', date('CloseDate'))}
        ${field('Amount', moneyOf(opportunity.Amount, opportunity))} ${field('Owner', text('Owner.Name'))}
      </dl>
      ${stagePath(visit, opportunity)}
    </section>
    <div class="columns">
      <div class="stack">${canvasCard(visit, opportunity)}</div>
      <div class="stack">
        <div class="stack" id="related" data-refreshes>
          <section class="card" aria-label="Primary quote">
            <h2>Primary quote</h2>
            <dl class="fields">
              ${field('Quote', /^https?:/.test(link) ? html`<a href="${link}">${number}</a>` : number)}
              ${field('Status', text('Headroom_Quote_Status__c'))}
              ${field('Annual value', moneyOf(opportunity.Headroom_ACV__c, opportunity))}
              ${field('Valid until', date('Headroom_Valid_Until__c'))}
            </dl>
          </section>
          ${related(visit, opportunity)}
          <section class="card" aria-label="Details">
            <h2>Details</h2>
            <dl class="fields">${shownFields(visit.crm, DETAILS).map(([label, path]) => field(label, text(path)))}</dl>
          </section>
        </div>
        ${developerPanel(visit, opportunity)}
      </div>
    </div>`;
  return layout(visit, text('Name'), content);
}
