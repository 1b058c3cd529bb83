import { listEntityChoices } from '../../../core/reference/tax/operations.ts';
import { taxRates } from '../../../core/reference/tax/tax-rates.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { checkEntityOfRow, entityChoices } from '../settings/load-entity.ts';
import { referenceHandlers } from '../settings/reference-handlers.ts';
import { withStateCode } from './with-state-code.ts';

export const tax: Feature = {
  handlers: [
    implement(listEntityChoices, entityChoices),
    ...referenceHandlers(taxRates, {
      name: 'tax_rates',
      checkNew: checkEntityOfRow,
      normalizeNew: withStateCode,
      loadChoices: async (ctx) => ({ entity_id: await entityChoices(ctx) }),
    }),
  ],
};
