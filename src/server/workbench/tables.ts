import type { QuoteLine } from '../../core/quotes/line.ts';
import type { Command } from '../../core/workbench/commands.ts';
import type { Json } from '../db/columns.ts';

export interface WorkbenchTables {
  quote_edits: {
    quote_id: string;
    key: string;
    /** The version that the edit made. */
    version: number;
    at: string;
    actor_name: string;
    commands: Json<Command[]>;
    /** The remembered lines. Only a quote's latest edit holds any. */
    grants: Json<QuoteLine[]>;
  };
}
