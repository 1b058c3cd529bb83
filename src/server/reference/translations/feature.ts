import { invalidField } from '../../../core/foundation/api/errors.ts';
import type { ReferenceRow } from '../../../core/reference/settings/reference-table.ts';
import { productTranslations } from '../../../core/reference/translations/product-translations.ts';
import type { Context } from '../../foundation/platform/context.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { referenceHandlers } from '../settings/reference-handlers.ts';
import { clauseTranslationHandlers } from './clause-translations.ts';

async function checkProduct({ db }: Context, row: ReferenceRow): Promise<void> {
  const sku = row.sku as string;
  await db
    .selectFrom('products')
    .select('sku')
    .where('sku', '=', sku)
    .executeTakeFirstOrThrow(() => invalidField('sku', `The catalog has no product ${sku}.`));
}

export const translations: Feature = {
  handlers: [
    ...clauseTranslationHandlers,
    ...referenceHandlers(productTranslations, { name: 'product_translations', checkNew: checkProduct }),
  ],
};
