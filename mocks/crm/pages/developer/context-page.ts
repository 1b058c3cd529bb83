import { type Html, html } from '../../../../src/core/foundation/text/html.ts';
import { toPortable } from '../../context/portable-opportunity.ts';
import { loginOf, type Row, rowsOf } from '../../org/org.ts';
import { alert, CONTEXT_TITLE, layout, objectHeading, type Visit } from '../parts/layout.ts';
import { CONTEXT_PATH, CONTEXT_SCRIPT_PATH } from '../parts/paths.ts';

/** The launch that this visit would make of the opportunity, as a context. */
export function contextOf({ crm, user, query }: Visit, opportunity: Row): object {
  const [launch, sdk, action] = [query.launch, query.sdk, query.action].map((choice) => choice || undefined);
  return { user: loginOf(user), launch, sdk, action, opportunity: toPortable(crm.org, 'Opportunity', opportunity) };
}

/** The context is in the fragment, where no limit on the size of a request's headers applies. */
export function linkTo({ origin }: Visit, context: object): string {
  return `${origin}${CONTEXT_PATH}#${encodeURIComponent(JSON.stringify(context))}`;
}

export function exampleContext(visit: Visit): string {
  const example = rowsOf(visit.crm.org, 'Opportunity').find(({ IsClosed }) => !IsClosed);
  return example ? JSON.stringify(contextOf(visit, { ...example, Name: 'My test deal' }), null, 2) : '';
}

/** Fills the form from a chosen file or a shared link. It is sent to the browser as text, so it may use nothing else. */
export function fillContextForm(): void {
  const box = document.querySelector('textarea');
  const picker = document.querySelector<HTMLInputElement>('input[type=file]');
  if (!box || !picker) return;
  picker.addEventListener('change', () => void picker.files?.[0]?.text().then((text) => (box.value = text)));
  function launchLink(): void {
    if (!box || !location.hash) return;
    // Unlike decodeURIComponent, this does not throw on a link that was cut short, so the server can name the fault.
    box.value = new URLSearchParams(`context=${location.hash.slice(1)}`).get('context') ?? '';
    history.replaceState(null, '', location.pathname);
    box.form?.submit();
  }
  addEventListener('hashchange', launchLink);
  launchLink();
}

export function contextPage(visit: Visit, text: string, fault?: string): Html {
  return layout(
    visit,
    CONTEXT_TITLE,
    html`${alert(fault)}
      <form class="card" method="post" action="${CONTEXT_PATH}">
        ${objectHeading('For developers', CONTEXT_TITLE, html`<button class="primary">Launch</button>`)}
        <div class="stack">
          <p>
            A context names the user and describes an opportunity with its accounts. Loading it changes no existing
            record.
          </p>
          <label>Load a file <input type="file" accept=".json,application/json" /></label>
          <label
            >Context as JSON <textarea class="code" name="context" rows="24" spellcheck="false">${text}</textarea>
          </label>
        </div>
      </form>
      <script src="${CONTEXT_SCRIPT_PATH}"></script>`,
  );
}
