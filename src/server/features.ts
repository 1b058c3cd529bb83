import { approvals } from './approvals/feature.ts';
import { broadcasts } from './broadcasts/feature.ts';
import { catalog } from './catalog/feature.ts';
import { channel } from './channel/feature.ts';
import { contracts } from './contracts/feature.ts';
import { costs } from './costs/feature.ts';
import { crm } from './crm/feature.ts';
import { documents } from './documents/feature.ts';
import { forms } from './forms/feature.ts';
import { grids } from './grids/feature.ts';
import { identity } from './identity/feature.ts';
import { jobs } from './jobs/feature.ts';
import { mail } from './mail/feature.ts';
import { pricing } from './pricing/feature.ts';
import { quotes } from './quotes/feature.ts';
import { reports } from './reports/feature.ts';
import { search } from './search/feature.ts';
import { settings } from './settings/feature.ts';
import { setup } from './setup/feature.ts';
import { terms } from './terms/feature.ts';
import { webhooks } from './webhooks/feature.ts';
import { workbench } from './workbench/feature.ts';
import type { Feature } from './platform/feature.ts';

export const FEATURES: readonly Feature[] = [
  approvals,
  broadcasts,
  catalog,
  channel,
  contracts,
  costs,
  crm,
  documents,
  forms,
  grids,
  identity,
  jobs,
  mail,
  pricing,
  quotes,
  reports,
  search,
  settings,
  setup,
  terms,
  webhooks,
  workbench,
];
