import type { ApprovalsTables } from '../../features/approvals/tables.ts';
import type { BroadcastsTables } from '../../features/broadcasts/tables.ts';
import type { ContractsTables } from '../../features/contracts/tables.ts';
import type { CrmTables } from '../../features/crm/tables.ts';
import type { DocumentsTables } from '../../features/documents/tables.ts';
import type { LineEditorTables } from '../../features/line-editor/tables.ts';
import type { WebhooksTables } from '../../features/webhooks/tables.ts';
import type { CpqImportTables } from '../../flows/cpq-import/tables.ts';
import type { QuotesTables } from '../../quote/tables.ts';
import type { BundlesTables } from '../../reference/bundles/tables.ts';
import type { CatalogTables } from '../../reference/catalog/tables.ts';
import type { ChannelTables } from '../../reference/channel/tables.ts';
import type { ClauseTables } from '../../reference/clause-library/tables.ts';
import type { CostsTables } from '../../reference/costs/tables.ts';
import type { ProviderTables } from '../../reference/identity/providers/tables.ts';
import type { IdentityTables } from '../../reference/identity/tables.ts';
import type { PromotionsTables } from '../../reference/promotions/tables.ts';
import type { SettingsTables } from '../../reference/settings/tables.ts';
import type { TaxTables } from '../../reference/tax/tables.ts';
import type { TemplateTables } from '../../reference/templates/tables.ts';
import type { TranslationTables } from '../../reference/translations/tables.ts';
import type { GridsTables } from '../grids/tables.ts';
import type { PlatformTables } from '../platform/tables.ts';

export type Database = PlatformTables &
  IdentityTables &
  ProviderTables &
  SettingsTables &
  CatalogTables &
  BundlesTables &
  CrmTables &
  CpqImportTables &
  QuotesTables &
  CostsTables &
  TaxTables &
  TemplateTables &
  TranslationTables &
  ChannelTables &
  ApprovalsTables &
  ClauseTables &
  DocumentsTables &
  ContractsTables &
  GridsTables &
  BroadcastsTables &
  PromotionsTables &
  WebhooksTables &
  LineEditorTables;
