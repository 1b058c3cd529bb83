import type { EditTable } from './edit-table.ts';

export default {
  'update-document-template': async ({ call }) => ({
    ...(await call('list-document-templates')).templates[0],
    colour: '#333333',
  }),
  async 'save-clause-translation'({ call }) {
    const { id: clause_id, version: clause_version } = (await call('list-clauses')).clauses.find(
      ({ title }) => title === 'Support',
    );
    const [translation] = await call('list-clause-translations', { clause_id });
    return { ...translation, clause_version, title: 'Unterstützung' };
  },
} satisfies EditTable;
