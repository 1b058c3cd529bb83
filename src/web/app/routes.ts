import { approvalsRoutes } from '../features/approvals/routes.ts';
import { broadcastsRoutes } from '../features/broadcasts/routes.ts';
import { contractsRoutes } from '../features/contracts/routes.ts';
import { cpqImportRoutes } from '../features/cpq-import/routes.ts';
import { crmRoutes } from '../features/crm/routes.ts';
import { dealDeskRoutes } from '../features/deal-desk/routes.ts';
import { documentsRoutes } from '../features/documents/routes.ts';
import { jobsRoutes } from '../features/jobs/routes.ts';
import { overviewRoutes } from '../features/overview/routes.ts';
import { priceListRoutes } from '../features/price-lists/routes.ts';
import { reportsRoutes } from '../features/reports/routes.ts';
import { setupRoutes } from '../features/setup/routes.ts';
import { webhooksRoutes } from '../features/webhooks/routes.ts';
import { configTransferRoutes } from '../flows/config-transfer/routes.ts';
import { quotesRoutes } from '../flows/routes.ts';
import type { ScreenRoute } from '../foundation/host/screen-route.ts';
import { bundlesRoutes } from '../reference/bundles/routes.ts';
import { catalogRoutes } from '../reference/catalog/routes.ts';
import { channelRoutes } from '../reference/channel/routes.ts';
import { clauseLibraryRoutes } from '../reference/clause-library/routes.ts';
import { costsRoutes } from '../reference/costs/routes.ts';
import { identityRoutes } from '../reference/identity/routes.ts';
import { promotionsRoutes } from '../reference/promotions/routes.ts';
import { settingsRoutes } from '../reference/settings/routes.ts';
import { taxRoutes } from '../reference/tax/routes.ts';

export const ROUTES: readonly ScreenRoute[] = [
  ...approvalsRoutes,
  ...broadcastsRoutes,
  ...promotionsRoutes,
  ...bundlesRoutes,
  ...catalogRoutes,
  ...channelRoutes,
  ...contractsRoutes,
  ...costsRoutes,
  ...cpqImportRoutes,
  ...crmRoutes,
  ...configTransferRoutes,
  ...dealDeskRoutes,
  ...documentsRoutes,
  ...identityRoutes,
  ...jobsRoutes,
  ...overviewRoutes,
  ...quotesRoutes,
  ...reportsRoutes,
  ...settingsRoutes,
  ...setupRoutes,
  ...taxRoutes,
  ...clauseLibraryRoutes,
  ...webhooksRoutes,
  ...priceListRoutes,
];
