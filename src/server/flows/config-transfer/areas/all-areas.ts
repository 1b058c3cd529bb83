import {
  contractingEntities,
  lookups,
  paymentTerms,
  slas,
} from '../../../../core/reference/settings/configuration-tables.ts';
import { taxRates } from '../../../../core/reference/tax/tax-rates.ts';
import { productTranslations } from '../../../../core/reference/translations/product-translations.ts';
import { approvalRulesArea } from './approval-rules.ts';
import type { Area } from './area.ts';
import { bundlesArea, productRulesArea } from './catalog.ts';
import { clausesArea } from './clauses.ts';
import { partnerProgrammeArea, promotionsArea } from './commercial.ts';
import { crmMappingArea } from './crm-mapping.ts';
import { clauseTranslationsArea, documentTemplatesArea } from './documents.ts';
import { quoteFormArea } from './quote-form.ts';
import { settingsArea } from './settings.ts';
import { tableArea } from './tables.ts';

/** In the order in which they are applied: each may name what those before it hold. */
export const AREAS: readonly Area[] = [
  settingsArea,
  tableArea(contractingEntities),
  tableArea(paymentTerms),
  tableArea(slas),
  tableArea(lookups),
  tableArea(taxRates),
  quoteFormArea,
  partnerProgrammeArea,
  promotionsArea,
  productRulesArea,
  bundlesArea,
  tableArea(productTranslations),
  clausesArea,
  clauseTranslationsArea,
  documentTemplatesArea,
  approvalRulesArea,
  crmMappingArea,
];
