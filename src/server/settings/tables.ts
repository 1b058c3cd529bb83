import type { Generated } from 'kysely';
import type { Address } from '../../core/api/schemas.ts';
import type { Json } from '../db/columns.ts';

export interface SettingsTables {
  app_settings: { name: string; value: Json<unknown> };
  contracting_entities: {
    id: string;
    name: string;
    address: Json<Address>;
    time_zone: string;
    registration: string | null;
    logo_file_id: string | null;
    is_active: Generated<boolean>;
  };
}
