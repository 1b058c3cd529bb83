import { defineEvent, type EventType } from '../../foundation/audit/event.ts';
import type { ReferenceRow, ReferenceTable } from './reference-table.ts';
import { describeChanges, rowName } from './reference-text.ts';

type RowChange = { before: ReferenceRow | null; after: ReferenceRow } | { before: ReferenceRow; after: null };

export function rowChanged(table: ReferenceTable): EventType<RowChange> {
  return defineEvent({
    type: `${table.noun.toLowerCase().replaceAll(' ', '_')}.changed`,
    subject: table.subject,
    audience: table.read === 'see_margin' ? 'margin' : 'staff',
    describe: ({ before, after }) => {
      const row = after ?? before;
      const verb = after ? (before ? 'Changed' : 'Added') : 'Deleted';
      const changes = describeChanges(table.columns, after && before, row);
      return `${verb} the ${table.noun} ${rowName(table, row)}: ${changes.join('; ')}`;
    },
  });
}

export const logoChanged = defineEvent<{ entity: string; file_name: string | null }>({
  type: 'contracting_entity.logo_changed',
  subject: 'configuration',
  describe: ({ entity, file_name }) =>
    file_name === null ? `Removed the logo of ${entity}` : `Set the logo of ${entity} to ${file_name}`,
});

export const settingsChanged = defineEvent<{ changes: string[] }>({
  type: 'app_settings.changed',
  subject: 'app_settings',
  describe: ({ changes }) => `Changed the settings: ${changes.join('; ')}`,
});
