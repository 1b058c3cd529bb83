import {
  contractingEntities,
  lookups,
  paymentTerms,
  slas,
} from '../../../core/reference/settings/configuration-tables.ts';
import type { Area } from './area.ts';
import { approvalRulesArea } from './areas/approval-rules.ts';
import { bundlesArea, productRulesArea } from './areas/catalog.ts';
import { clausesArea } from './areas/clauses.ts';
import { partnerProgrammeArea, promotionsArea } from './areas/commercial.ts';
import { crmMappingArea } from './areas/crm-mapping.ts';
import { quoteFormArea } from './areas/quote-form.ts';
import { settingsArea } from './areas/settings.ts';
import { tableArea } from './areas/tables.ts';

/** In the order in which they are applied: each may name what those before it hold. */
export const AREAS: readonly Area[] = [
  settingsArea,
  tableArea(contractingEntities),
  tableArea(paymentTerms),
  tableArea(slas),
  tableArea(lookups),
  quoteFormArea,
  partnerProgrammeArea,
  promotionsArea,
  productRulesArea,
  bundlesArea,
  clausesArea,
  approvalRulesArea,
  crmMappingArea,
];
