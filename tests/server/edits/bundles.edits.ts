import { type EditTable, READS, type Scene } from './edit-table.ts';

const definition = { groups: [{ id: 'extras', name: 'Extras', options: [{ id: 'rails', sku: '00422' }] }] };
const atVersion = async ({ call }: Scene, sku: string) => ({
  sku,
  version: (await call('get-bundle', { sku })).version,
});

async function withDraft(scene: Scene, sku: string) {
  await scene.call('save-bundle-draft', { ...(await atVersion(scene, sku)), definition });
  return atVersion(scene, sku);
}

export default {
  'check-quote-bundles': READS,
  'save-bundle-draft': async (scene) => ({ ...(await atVersion(scene, 'NM-APP-100')), definition }),
  'reset-bundle-draft': (scene) => withDraft(scene, 'NM-APP-600'),
  'publish-bundle': (scene) => withDraft(scene, 'NM-APP-900'),
  'withdraw-bundle': (scene) => atVersion(scene, 'SOL-SITE'),
} satisfies EditTable;
