import { type Html, html } from '../../../src/core/foundation/text/html.ts';
import { rowsOf } from '../org/org.ts';
import { options, type Visit } from './parts/layout.ts';

/** Any other CRM or portal: a plain page that frames Headroom and tells it which opportunity is on show. */
export function portalPage({ crm, query }: Visit): Html {
  const deals = rowsOf(crm.org, 'Opportunity')
    .filter(({ IsClosed }) => !IsClosed)
    .map(({ Id, Name }): [string, string] => [Id, String(Name)]);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <title>Example portal</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/crm.css" />
      </head>
      <body>
        <header class="top row" style="padding-bottom: 8px; border-color: #5c2e91">
          <h1 class="grow">Example portal</h1>
          <span class="muted" role="status"></span>
          <label
            >Deal
            <select>
              ${options(deals, query.opportunity)}
            </select></label
          >
        </header>
        <main>
          <div class="card"><div id="quotes" class="flush"></div></div>
        </main>
        <script type="module" data-connector="${crm.settings.appUrl}/embed/connector.js">
          const { mountHeadroom } = await import(document.querySelector('[data-connector]').dataset.connector);
          const deal = document.querySelector('select');
          const status = document.querySelector('[role=status]');
          const headroom = await mountHeadroom(document.querySelector('#quotes'), {
            opportunityId: deal.value,
            onChange: () => (status.textContent = 'Headroom has changed this deal.'),
          });
          status.textContent = 'Connected to Headroom.';
          deal.addEventListener('change', () => headroom.show({ opportunityId: deal.value }));
        </script>
      </body>
    </html>`;
}
