import type { MappedOpportunity } from '../../../../src/core/features/crm/map-opportunity.ts';
import { messageOf } from '../../../../src/core/foundation/api/errors.ts';
import { type Html, html } from '../../../../src/core/foundation/text/html.ts';
import type { Row } from '../../org/org.ts';
import { otherOrigin } from '../canvas/frames.ts';
import { shapeOf, signedRequest } from '../canvas/signed-request.ts';
import { alert, layout, objectHeading, recordPath, type Visit } from '../parts/layout.ts';
import { withQuery } from '../parts/paths.ts';
import { contextOf, linkTo } from './context-page.ts';

const indented = (value: unknown): string => JSON.stringify(value, null, 2);

function requestCard({ crm, user, origin, query }: Visit, opportunity: Row): Html {
  const shape = shapeOf(query.launch);
  const parameters = { action: query.action || undefined };
  const request = signedRequest(crm, {
    shape,
    user,
    origin: otherOrigin(origin),
    opportunityId: opportunity.Id,
    parameters,
  });
  const payload: unknown = JSON.parse(Buffer.from(request.split('.')[1] ?? '', 'base64').toString());
  const content =
    shape === 'approval_required'
      ? html`<p>This launch has none. It is a GET with <code>_sfdc_canvas_auth=user_approval_required</code>.</p>`
      : html`<label>As posted in signed_request <input class="code" readonly value="${request}" /></label>
          <pre class="code">${indented(payload)}</pre>`;
  return html`<section class="card" aria-label="Signed request">
    <h2>Signed request</h2>
    ${content}
  </section>`;
}

function mappedTable({ fields, sources, questions }: MappedOpportunity): Html {
  const names = [...new Set([...Object.keys(questions), ...Object.keys(fields).sort()])];
  const empty = names.filter((name) => fields[name] == null && !questions[name]);
  const rows = names
    .filter((name) => !empty.includes(name))
    .map(
      (name) =>
        html`<tr>
          <td class="code">${name}</td>
          <td class="code value">${indented(fields[name] ?? null)}</td>
          <td>${questions[name] ? html`<strong>Asks the seller:</strong> ${questions[name]}` : sources[name]}</td>
        </tr>`,
    );
  return html`<table>
      <tr>
        <th>Quote field</th>
        <th>Value</th>
        <th>From</th>
      </tr>
      ${rows}
    </table>
    ${empty.length > 0 && html`<p class="muted">These are empty: ${empty.join(', ')}.</p>`}`;
}

async function mappedResult({ crm }: Visit, opportunity: Row): Promise<Html | false> {
  if (!crm.readAsHeadroom) return alert('This mock was started without Headroom, so it cannot show the mapped result.');
  try {
    const mapped = await crm.readAsHeadroom(opportunity.Id);
    return mapped ? mappedTable(mapped) : alert('Headroom skips this opportunity, because it has no account.');
  } catch (error) {
    return alert(`Headroom could not read the opportunity. ${messageOf(error)}`);
  }
}

/** Shows the request that Salesforce sends beside the quote fields that Headroom maps from the opportunity. */
export async function launchPage(visit: Visit, opportunity: Row): Promise<Html> {
  const context = contextOf(visit, opportunity);
  const { launch, sdk, action } = visit.query;
  const launchButton = html`<a class="button" href="${withQuery(recordPath(opportunity.Id), { launch, sdk, action })}"
    >Launch</a
  >`;
  return layout(
    visit,
    'Inspect the launch',
    html`<section class="card">
        ${objectHeading('Inspect the launch', String(opportunity.Name), launchButton)}
        <label
          >Link to this launch, which works in any copy of the demo
          <input class="code" readonly onfocus="this.select()" value="${linkTo(visit, context)}"
        /></label>
        <details class="flush">
          <summary>Context as JSON</summary>
          <pre class="code">${indented(context)}</pre>
        </details>
      </section>
      <div class="halves">
        ${requestCard(visit, opportunity)}
        <section class="card" aria-label="Mapped result">
          <h2>Mapped result</h2>
          ${await mappedResult(visit, opportunity)}
        </section>
      </div>`,
  );
}
