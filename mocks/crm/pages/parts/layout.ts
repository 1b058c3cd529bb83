import { decimalOf } from '../../../../src/core/features/crm/read-value.ts';
import { formatMoney } from '../../../../src/core/foundation/money/format.ts';
import { type Html, html } from '../../../../src/core/foundation/text/html.ts';
import type { Crm } from '../../org/crm.ts';
import { FAULT_LABELS } from '../../org/faults.ts';
import { loginOf, readPath, resolvePath, type Row, rowsOf } from '../../org/org.ts';
import type { ObjectName } from '../../org/schema.ts';
import { CONTEXT_PATH } from './paths.ts';

/** One request for a page. */
export interface Visit {
  crm: Crm;
  user: Row;
  origin: string;
  query: Record<string, string | undefined>;
}

export const CONTEXT_TITLE = 'Load a context';

export const recordPath = (opportunityId: string): string => `/lightning/r/Opportunity/${opportunityId}/view`;

export function textAt({ org }: Crm, object: ObjectName, row: Row, path: string): string {
  const value = readPath(org, object, row, path);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** Of the opportunity's fields with these labels, those that this org has. */
export function shownFields({ org }: Crm, paths: Record<string, string>): [label: string, path: string][] {
  return Object.entries(paths).filter(([, path]) => resolvePath(org, 'Opportunity', path));
}

export function moneyOf(amount: unknown, opportunity: Row): string {
  const currency = typeof opportunity.CurrencyIsoCode === 'string' ? opportunity.CurrencyIsoCode : 'USD';
  return typeof amount === 'number' ? formatMoney(decimalOf(amount), currency) : '';
}

export function options(labels: [value: string, label: string][], chosen: unknown): Html[] {
  return labels.map(
    ([value, label]) => html`<option value="${value}" ${value === chosen && 'selected'}>${label}</option>`,
  );
}

export function alert(message: string | undefined): Html | false {
  return Boolean(message) && html`<p class="alert" role="alert">${message}</p>`;
}

function userSwitcher({ crm, user }: Visit): Html {
  const people = rowsOf(crm.org, 'User').filter(({ Email }) => Email);
  const labels = people.map((row): [string, string] => [loginOf(row), `${String(row.Name)} (${loginOf(row)})`]);
  return html`<form>
    <label
      >Signed in as
      <select name="user" onchange="this.form.submit()">
        ${options(labels, loginOf(user))}
      </select></label
    >
  </form>`;
}

export function layout(visit: Visit, title: string, content: Html): Html {
  const { fault } = visit.crm;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} | Mock CRM</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/crm.css" />
      </head>
      <body>
        <header class="top">
          <div class="row">
            <span class="brand grow">
              <svg width="40" height="28" viewBox="0 0 40 28" aria-hidden="true">
                <path fill="#1b96ff" d="M10 26a8 8 0 0 1-1-16 11 11 0 0 1 21-1 8.500 8.500 0 0 1 0 17z" />
              </svg>
              Sales <span class="muted">Examplar Networks, in a mock CRM</span>
            </span>
            ${userSwitcher(visit)}
          </div>
          <nav class="row" aria-label="CRM">
            <a href="/" ${title !== CONTEXT_TITLE && html`aria-current="true"`}>Opportunities</a>
            <a href="${CONTEXT_PATH}" ${title === CONTEXT_TITLE && html`aria-current="true"`}>${CONTEXT_TITLE}</a>
            <a href="/portal">Example portal</a>
            <a href="${visit.crm.settings.appUrl}">Headroom’s own site</a>
          </nav>
        </header>
        <main>
          <div class="stack">
            <div id="fault" data-refreshes ${!fault && 'hidden'}>
              ${fault && html`<p class="alert">Injected fault: ${FAULT_LABELS[fault]}</p>`}
            </div>
            ${content}
          </div>
        </main>
      </body>
    </html>`;
}

export function objectHeading(kind: string, title: string, actions?: Html): Html {
  return html`<div class="row heading">
    <span class="tile"
      ><svg width="20" height="20" viewBox="0 0 20 20" aria-hidden="true">
        <path fill="#fff" d="M2 5l4.500 4L10 3l3.500 6L18 5l-1.500 11h-13z" /></svg
    ></span>
    <div class="grow">
      <p class="muted">${kind}</p>
      <h1>${title}</h1>
    </div>
    ${actions}
  </div>`;
}
