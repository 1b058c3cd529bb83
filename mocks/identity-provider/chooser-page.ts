import { type Html, html } from '../../src/core/foundation/text/html.ts';

export interface Account {
  name: string;
  email: string;
  groups?: string[];
  /** The one client that the account is offered to. Other clients get the accounts that name none. */
  client_id?: string;
}

const UNINVITED: Account = { name: 'Someone Uninvited', email: 'uninvited@example.org' };

/** Each choice repeats the authorisation request, with the account as its `login_hint`. */
export function chooserPage(request: URL, accounts: readonly Account[]): Html {
  const choice = (email: string): string =>
    `${request.pathname}${request.search}&login_hint=${encodeURIComponent(email)}`;
  const ofClient = accounts.filter(({ client_id }) => client_id === request.searchParams.get('client_id'));
  const offered = ofClient.length > 0 ? ofClient : accounts.filter(({ client_id }) => !client_id);
  const refusal = new URLSearchParams({ error: 'access_denied', state: request.searchParams.get('state') ?? '' });
  return html`<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <link rel="icon" href="data:," />
      <title>Choose an account</title>
      <style>
        body {
          max-width: 420px;
          margin: 48px auto;
          padding: 0 16px;
          font:
            15px/1.4 system-ui,
            sans-serif;
          color: #242424;
        }
        ul {
          padding: 0;
          list-style: none;
        }
        li a {
          display: block;
          padding: 8px 12px;
          border-top: 1px solid #e0e0e0;
          color: inherit;
          text-decoration: none;
        }
        li a:hover {
          background: #f0f0f0;
        }
        small {
          display: block;
          color: #616161;
        }
      </style>
      <main>
        <h1>Choose an account</h1>
        <p>
          This mock identity provider stands in for Google, Okta or Entra ID.
          <a href="${request.searchParams.get('redirect_uri')}?${refusal.toString()}">Cancel</a>
        </p>
        <ul>
          ${[...offered, UNINVITED].map(
            ({ name, email }) =>
              html`<li>
                <a href="${choice(email)}">${name}<small>${email}</small></a>
              </li>`,
          )}
        </ul>
      </main>
    </html>`;
}
