import { approvals } from '../../features/approvals/feature.ts';
import { broadcasts } from '../../features/broadcasts/feature.ts';
import { clauses } from '../../features/clauses/feature.ts';
import { contractChanges } from '../../features/contract-changes/feature.ts';
import { contracts } from '../../features/contracts/feature.ts';
import { crm } from '../../features/crm/feature.ts';
import { documents } from '../../features/documents/feature.ts';
import { guidance } from '../../features/guidance/feature.ts';
import { lineEditor } from '../../features/line-editor/feature.ts';
import { margin } from '../../features/margin/feature.ts';
import { overview } from '../../features/overview/feature.ts';
import { priceLists } from '../../features/price-lists/feature.ts';
import { reports } from '../../features/reports/feature.ts';
import { search } from '../../features/search/feature.ts';
import { setup } from '../../features/setup/feature.ts';
import { webhooks } from '../../features/webhooks/feature.ts';
import { configTransfer } from '../../flows/config-transfer/feature.ts';
import { cpqImport } from '../../flows/cpq-import/feature.ts';
import { quoteCreation } from '../../flows/create/feature.ts';
import { dealDesk } from '../../flows/deal-desk/feature.ts';
import { familyDeletion } from '../../flows/delete-family/feature.ts';
import { proposals } from '../../flows/proposals/feature.ts';
import { formPublishing } from '../../flows/publish-form/feature.ts';
import { quoteLife } from '../../flows/quote-life/feature.ts';
import { grids } from '../../foundation/grids/feature.ts';
import { jobs } from '../../foundation/jobs/feature.ts';
import { mail } from '../../foundation/mail/feature.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { receipts } from '../../foundation/receipts/feature.ts';
import { quotes } from '../../quote/feature.ts';
import { bundles } from '../../reference/bundles/feature.ts';
import { catalog } from '../../reference/catalog/feature.ts';
import { channel } from '../../reference/channel/feature.ts';
import { costs } from '../../reference/costs/feature.ts';
import { forms } from '../../reference/forms/feature.ts';
import { identity } from '../../reference/identity/feature.ts';
import { signInProviders } from '../../reference/identity/providers/feature.ts';
import { scim } from '../../reference/identity/scim/feature.ts';
import { pricing } from '../../reference/pricing/feature.ts';
import { promotions } from '../../reference/promotions/feature.ts';
import { settings } from '../../reference/settings/feature.ts';
import { tax } from '../../reference/tax/feature.ts';
import { templates } from '../../reference/templates/feature.ts';
import { translations } from '../../reference/translations/feature.ts';

export const FEATURES: readonly Feature[] = [
  approvals,
  broadcasts,
  promotions,
  bundles,
  catalog,
  channel,
  configTransfer,
  contracts,
  contractChanges,
  costs,
  crm,
  dealDesk,
  documents,
  forms,
  grids,
  guidance,
  identity,
  signInProviders,
  scim,
  jobs,
  mail,
  overview,
  pricing,
  proposals,
  quotes,
  receipts,
  reports,
  search,
  settings,
  setup,
  tax,
  templates,
  translations,
  clauses,
  webhooks,
  lineEditor,
  priceLists,
  margin,
  quoteCreation,
  quoteLife,
  formPublishing,
  familyDeletion,
  cpqImport,
];
