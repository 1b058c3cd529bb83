import type { Generated } from 'kysely';
import type { Audience } from '../../../core/features/documents/audience.ts';
import type { Layout } from '../../../core/reference/templates/layout.ts';
import type { Json } from '../../foundation/db/columns.ts';

export interface TemplateTables {
  document_templates: {
    id: Generated<string>;
    name: string;
    entity_id: string | null;
    audience: Audience | null;
    layout: Json<Layout>;
    version: Generated<number>;
  };
}
