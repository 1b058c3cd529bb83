import type { Generated } from 'kysely';
import type { BroadcastFields } from '../../../core/features/broadcasts/operations.ts';

export interface BroadcastsTables {
  broadcasts: BroadcastFields & { id: Generated<string>; version: Generated<number> };
  broadcast_reads: { broadcast_id: string; user_id: string };
}
