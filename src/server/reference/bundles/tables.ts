import type { Generated } from 'kysely';
import type { BundleDefinition } from '../../../core/reference/bundles/definition.ts';
import type { Json, OptionalJson } from '../../foundation/db/columns.ts';

export interface BundlesTables {
  bundles: {
    sku: string;
    draft: OptionalJson<BundleDefinition>;
    /** Null before the first publication, and after a withdrawal. */
    published_number: number | null;
    version: Generated<number>;
  };
  /** Rows are only ever added. */
  bundle_versions: {
    sku: string;
    number: number;
    definition: Json<BundleDefinition>;
    option_skus: string[];
    published_at: string;
    published_by_name: string;
  };
}
