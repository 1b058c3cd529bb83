import type { Generated } from 'kysely';
import type { Address } from '../../../core/foundation/api/schemas.ts';
import type { FormDefinition } from '../../../core/reference/forms/definition.ts';
import type { Countersigner } from '../../../core/reference/settings/countersigners.ts';
import type { Json } from '../../foundation/db/columns.ts';

interface Offered {
  is_active: Generated<boolean>;
  version: Generated<number>;
}

export interface SettingsTables {
  app_settings: { name: string; value: Json<unknown>; version: Generated<number> };
  contracting_entities: Offered & {
    id: string;
    name: string;
    address: Json<Address>;
    time_zone: string;
    registration: string | null;
    logo_file_id: string | null;
    countersigner: Generated<Countersigner>;
  };
  payment_terms: Offered & { days: number; name: string };
  slas: Offered & { id: string; name: string };
  lookups: Offered & { family: string; value: string; label: string; position: number };
  forms: { name: string; definition: Json<FormDefinition>; version: number };
}
