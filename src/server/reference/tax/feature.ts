import { listEntityChoices } from '../../../core/reference/tax/operations.ts';
import { taxRates } from '../../../core/reference/tax/tax-rates.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { checkEntityOfRow, entityChoices } from '../settings/load-entity.ts';
import { referenceHandlers } from '../settings/reference-handlers.ts';

export const tax: Feature = {
  handlers: [
    implement(listEntityChoices, entityChoices),
    ...referenceHandlers(taxRates, { name: 'tax_rates', checkNew: checkEntityOfRow }),
  ],
};
