import { invalidField } from '../../../core/foundation/api/errors.ts';
import { currencySchema } from '../../../core/foundation/api/schemas.ts';
import {
  contractingEntities,
  lookups,
  paymentTerms,
  slas,
} from '../../../core/reference/settings/configuration-tables.ts';
import type { ReferenceRow } from '../../../core/reference/settings/reference-table.ts';
import type { Context } from '../../foundation/platform/context.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { logoHandlers } from './entity-logo.ts';
import { referenceHandlers } from './reference-handlers.ts';
import { getAppSettingsHandler, saveAppSettingsHandler } from './save-app-settings.ts';
import { searchAuditTrailHandler } from './search-audit-trail.ts';

async function checkLookup(_ctx: Context, { family, value }: ReferenceRow): Promise<void> {
  if (family === 'currency' && !currencySchema.safeParse(value).success) {
    throw invalidField('value', 'A currency is its ISO 4217 code, such as CHF.');
  }
}

export const settings: Feature = {
  handlers: [
    getAppSettingsHandler,
    saveAppSettingsHandler,
    searchAuditTrailHandler,
    ...logoHandlers,
    ...referenceHandlers(contractingEntities, { name: 'contracting_entities' }),
    ...referenceHandlers(paymentTerms, { name: 'payment_terms' }),
    ...referenceHandlers(slas, { name: 'slas' }),
    ...referenceHandlers(lookups, { name: 'lookups', checkNew: checkLookup }),
  ],
};
