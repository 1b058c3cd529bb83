import { listEntityChoices } from '../../../core/reference/tax/operations.ts';
import { taxRates } from '../../../core/reference/tax/tax-rates.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { checkEntityOfRow } from '../settings/load-entity.ts';
import { referenceHandlers } from '../settings/reference-handlers.ts';

export const tax: Feature = {
  handlers: [
    implement(listEntityChoices, (ctx) =>
      ctx.db.selectFrom('contracting_entities').select(['id as value', 'name as label']).orderBy('name').execute(),
    ),
    ...referenceHandlers(taxRates, { name: 'tax_rates', checkNew: checkEntityOfRow }),
  ],
};
