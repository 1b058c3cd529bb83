import type { Variables } from '../../src/server/foundation/platform/environment.ts';

/** The demo's settings, unless they are given. Every secret begins with `headroom-demo`, which production refuses. */
export const DEMO_VARIABLES = {
  HEADROOM_SECRET: 'headroom-demo-secret-that-is-not-for-production',
  COMPANY_DOMAIN: 'example.com',
  MAIL_FROM: 'Examplar Networks <quotes@example.com>',
  LOG_LEVEL: 'warn',
  CANVAS_CONSUMER_SECRET: 'headroom-demo-consumer-secret',
  SALESFORCE_ORG_ID: '00D000000000001EAA',
  SALESFORCE_CLIENT_ID: 'headroom-demo-client',
  SALESFORCE_CLIENT_SECRET: 'headroom-demo-client-secret',
  GOOGLE_CLIENT_ID: 'headroom-demo-google-client',
  GOOGLE_CLIENT_SECRET: 'headroom-demo-google-secret',
} satisfies Variables;
