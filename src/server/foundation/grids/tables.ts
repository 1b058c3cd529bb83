import type { Generated } from 'kysely';

export interface GridsTables {
  saved_views: { id: Generated<string>; user_id: string; module: string; name: string; query: string };
}
