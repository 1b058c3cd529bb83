import { isWritten, linksOf } from '../../../../core/features/crm/field-links.ts';
import { changedLinks, settingWords } from '../../../../core/features/crm/mapping-changes.ts';
import {
  type Mapping,
  mappingSchema,
  type Setting,
  SETTING_LABELS,
  VALUE_MAP_LABELS,
  type ValueMapName,
} from '../../../../core/features/crm/mapping.ts';
import { messageOf } from '../../../../core/foundation/api/errors.ts';
import { storeMapping } from '../../../features/crm/admin/mapping-handlers.ts';
import { checkLinks } from '../../../features/crm/mapping/check-links.ts';
import { loadMapping } from '../../../features/crm/mapping/load-mapping.ts';
import { interactive } from '../../../features/crm/salesforce/connection.ts';
import type { Area } from './area.ts';

export const crmMappingArea: Area<Mapping> = {
  name: 'salesforce-mapping',
  label: 'Salesforce mapping',
  needs: 'manage_settings',
  schema: mappingSchema.strict(),
  load: async (ctx) => (await loadMapping(ctx)).mapping,
  parts: (mapping) => [
    ...linksOf(mapping).map((link) => ({
      name: `${isWritten(link) ? 'Written' : 'Read'} ${link.direction === 'line' ? 'line ' : ''}field "${link.label}"`,
      value: [link.name, link.path, link.kind],
      words: link.path ?? 'Not mapped',
    })),
    ...Object.entries(VALUE_MAP_LABELS).map(([name, label]) => {
      const value = mapping.value_maps[name as ValueMapName];
      return {
        name: `Value map "${label}"`,
        value,
        words: value.map(({ from, to }) => `${from} to ${to}`).join(', ') || 'Empty',
      };
    }),
    ...Object.entries(SETTING_LABELS).map(([name, label]) => {
      const value = mapping[name as Setting];
      return { name: `Setting "${label}"`, value, words: settingWords(value) };
    }),
  ],
  // A new installation may get its mapping before its connection, so the org's gaps are named but do not stop it.
  async lacksOutside(ctx, present, incoming) {
    try {
      const links = await checkLinks(interactive(ctx), changedLinks(present, incoming));
      return links.flatMap(({ path, problem }) => (problem ? `The Salesforce field ${path}. ${problem}` : []));
    } catch (error) {
      return [`The mapping could not be checked against Salesforce. ${messageOf(error)}`];
    }
  },
  async apply(ctx, mapping) {
    await storeMapping(ctx, await loadMapping(ctx), mapping);
  },
};
