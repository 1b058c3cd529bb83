import type { ApprovalsTables } from '../approvals/tables.ts';
import type { BroadcastsTables } from '../broadcasts/tables.ts';
import type { CatalogTables } from '../catalog/tables.ts';
import type { ChannelTables } from '../channel/tables.ts';
import type { ContractsTables } from '../contracts/tables.ts';
import type { CostsTables } from '../costs/tables.ts';
import type { CrmTables } from '../crm/tables.ts';
import type { DocumentsTables } from '../documents/tables.ts';
import type { GridsTables } from '../grids/tables.ts';
import type { IdentityTables } from '../identity/tables.ts';
import type { PlatformTables } from '../platform/tables.ts';
import type { QuotesTables } from '../quotes/tables.ts';
import type { SettingsTables } from '../settings/tables.ts';
import type { TermsTables } from '../terms/tables.ts';
import type { WebhooksTables } from '../webhooks/tables.ts';
import type { WorkbenchTables } from '../workbench/tables.ts';

export type Database = PlatformTables &
  IdentityTables &
  SettingsTables &
  CatalogTables &
  CrmTables &
  QuotesTables &
  CostsTables &
  ChannelTables &
  ApprovalsTables &
  TermsTables &
  DocumentsTables &
  ContractsTables &
  GridsTables &
  BroadcastsTables &
  WebhooksTables &
  WorkbenchTables;
