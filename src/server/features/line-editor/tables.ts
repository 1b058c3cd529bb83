import type { Command } from '../../../core/features/line-editor/commands.ts';
import type { QuoteLine } from '../../../core/quote/line.ts';
import type { Json } from '../../foundation/db/columns.ts';

export interface LineEditorTables {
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
