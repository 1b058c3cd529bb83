import { sampleSource } from '../../../core/features/documents/assembly/sample-source.ts';
import { previewDocumentTemplate } from '../../../core/features/documents/templates/operations.ts';
import { loadFileAsDataUrl } from '../../foundation/files/store.ts';
import { implement } from '../../foundation/http/handler.ts';
import { loadEntity } from '../../reference/settings/load-entity.ts';
import type task from './document.worker.ts';

export const previewTemplateHandler = implement(
  previewDocumentTemplate,
  async (ctx, { entity_id, audience, language, ...layout }) => {
    const entity = entity_id ? await loadEntity(ctx, entity_id) : undefined;
    const logo = entity?.logo_file_id && (await loadFileAsDataUrl(ctx, entity.logo_file_id));
    const sample = sampleSource({ layout, audience: audience ?? 'CUSTOMER', language, now: ctx.now(), entity, logo });
    const svg = await ctx.workers.run<typeof task>('document', { from: { ...sample, packed_lines: null }, as: 'svg' });
    return { svg: new TextDecoder().decode(svg) };
  },
);
