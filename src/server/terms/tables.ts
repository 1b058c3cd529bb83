import type { Generated } from 'kysely';
import type { ConditionGroup } from '../../core/conditions/tree.ts';
import type { LibraryClause } from '../../core/terms/library.ts';
import type { OwnChange } from '../../core/terms/select-clauses.ts';
import type { Json } from '../db/columns.ts';

export interface TermsTables {
  clauses: { id: Generated<string>; position: number; version: number };
  clause_versions: Omit<LibraryClause, 'id' | 'condition'> & { clause_id: string; condition: Json<ConditionGroup> };
  quote_clause_changes: OwnChange & { quote_id: string; position: Generated<number> };
}
