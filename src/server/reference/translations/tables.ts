import type { Generated } from 'kysely';
import type { Translated } from '../../../core/foundation/languages/language.ts';
import type { ClauseTranslation } from '../../../core/reference/translations/clause-translations.ts';

export interface TranslationTables {
  clause_translations: ClauseTranslation;
  product_translations: {
    sku: string;
    language: Translated;
    name: string;
    description: string | null;
    version: Generated<number>;
  };
}
