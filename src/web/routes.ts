import { approvalsRoutes } from './approvals/routes.ts';
import { broadcastsRoutes } from './broadcasts/routes.ts';
import { catalogRoutes } from './catalog/routes.ts';
import { channelRoutes } from './channel/routes.ts';
import { contractsRoutes } from './contracts/routes.ts';
import { costsRoutes } from './costs/routes.ts';
import { crmRoutes } from './crm/routes.ts';
import { documentsRoutes } from './documents/routes.ts';
import { identityRoutes } from './identity/routes.ts';
import { quotesRoutes } from './quotes/routes.ts';
import { reportsRoutes } from './reports/routes.ts';
import { settingsRoutes } from './settings/routes.ts';
import { termsRoutes } from './terms/routes.ts';
import { webhooksRoutes } from './webhooks/routes.ts';
import { workbenchRoutes } from './workbench/routes.ts';
import { setupRoutes } from './setup/routes.ts';
import type { ScreenRoute } from './shell/screen-route.ts';

export const ROUTES: readonly ScreenRoute[] = [
  ...approvalsRoutes,
  ...broadcastsRoutes,
  ...catalogRoutes,
  ...channelRoutes,
  ...contractsRoutes,
  ...costsRoutes,
  ...crmRoutes,
  ...documentsRoutes,
  ...identityRoutes,
  ...quotesRoutes,
  ...reportsRoutes,
  ...settingsRoutes,
  ...setupRoutes,
  ...termsRoutes,
  ...webhooksRoutes,
  ...workbenchRoutes,
];
