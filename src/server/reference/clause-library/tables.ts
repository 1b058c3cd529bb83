import type { Generated } from 'kysely';
import type { LibraryClause } from '../../../core/reference/clause-library/library.ts';
import type { OwnChange } from '../../../core/reference/clause-library/select-clauses.ts';
import type { ConditionGroup } from '../../../core/reference/conditions/tree.ts';
import type { Json } from '../../foundation/db/columns.ts';

export interface ClauseTables {
  clauses: { id: Generated<string>; position: number; version: number };
  clause_versions: Omit<LibraryClause, 'id' | 'condition'> & { clause_id: string; condition: Json<ConditionGroup> };
  quote_clause_changes: OwnChange & { quote_id: string; position: Generated<number> };
}
