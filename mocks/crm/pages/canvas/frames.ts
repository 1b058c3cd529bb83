import { type Html, html } from '../../../../src/core/foundation/text/html.ts';
import { loginOf, type Row } from '../../org/org.ts';
import type { Visit } from '../parts/layout.ts';
import { CANVAS_INSTANCE_ID, type LaunchShape, shapeOf, signedRequest } from './signed-request.ts';

export const MIDDLE_FRAME_PATH = '/canvas/outer';

export const SDK_LABELS = { ignored: 'Ignored: the frame keeps its height', answered: 'Answered' } as const;

/**
 * Salesforce does not support the SDK under a Lightning component, so the mock ignores it there unless the link says
 * otherwise.
 */
function sdkOf(shape: LaunchShape, chosen: string | undefined): string {
  return chosen || (shape === 'page_layout' ? 'answered' : 'ignored');
}

/** The mock has one port, so its second origin is the loopback address's other name. */
export function otherOrigin(origin: string): string {
  const url = new URL(origin);
  url.hostname = url.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
  return url.origin;
}

/** The outer of Lightning's two frames. A link's `action` and `quoteId` are passed on as parameters. */
export function canvasCard({ user, origin, query }: Visit, opportunity: Row): Html {
  const shape = shapeOf(query.launch);
  const { action = '', quoteId = '' } = query;
  const launch = { user: loginOf(user), record: opportunity.Id, launch: shape, sdk: sdkOf(shape, query.sdk) };
  const address = `${otherOrigin(origin)}${MIDDLE_FRAME_PATH}?${new URLSearchParams({ ...launch, action, quoteId })}`;
  const isWrapped = shape !== 'page_layout' && shape !== 'no_record';
  return html`<section class="card">
      <h2>Headroom</h2>
      <iframe
        name="canvas-outer-${CANVAS_INSTANCE_ID}"
        title="Headroom"
        allow="clipboard-write *"
        data-address="${address}"
        data-record-id="${isWrapped && opportunity.Id}"
        data-action="${action}"
      ></iframe>
    </section>
    <script src="/lightning.js"></script>`;
}

/** The page in the outer frame, which submits the signed request into the inner one. */
export function middleFramePage({ crm, user, origin, query }: Visit): Html {
  const shape = shapeOf(query.launch);
  const { recordId, ...fromAura } = JSON.parse(query.parameters ?? '{}') as Record<string, string | undefined>;
  const parameters = { action: query.action || undefined, quoteId: query.quoteId || undefined, ...fromAura };
  const opportunityId = (query.parameters ? recordId : query.record) ?? '';
  const [method, name, value] =
    shape === 'approval_required'
      ? ['get', '_sfdc_canvas_auth', 'user_approval_required']
      : ['post', 'signed_request', signedRequest(crm, { shape, user, origin, opportunityId, parameters })];
  const frameName = `canvas-inner-${CANVAS_INSTANCE_ID}`;
  return html`<!doctype html>
    <html lang="en" style="height: 100%">
      <head>
        <meta charset="utf-8" />
        <title>Canvas app</title>
      </head>
      <body style="height: 100%; margin: 0">
        <iframe
          name="${frameName}"
          title="Headroom’s own page"
          allow="clipboard-write *"
          style="display: block; width: 100%; height: 100%; border: 0"
        ></iframe>
        <form
          hidden
          method="${method}"
          action="${crm.settings.appUrl}/canvas"
          target="${frameName}"
          data-sdk="${query.sdk}"
        >
          <input type="hidden" name="${name}" value="${value}" />
        </form>
        <script src="/canvas-parent.js"></script>
      </body>
    </html>`;
}
