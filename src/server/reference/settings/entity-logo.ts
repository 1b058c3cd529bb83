import { AppError, invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import type { FileContent } from '../../../core/foundation/api/operation.ts';
import { logoChanged } from '../../../core/reference/settings/events.ts';
import {
  getEntityLogo,
  LOGO_LIMIT_KB,
  removeEntityLogo,
  setEntityLogo,
} from '../../../core/reference/settings/operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { loadFileAsDataUrl, storeFile } from '../../foundation/files/store.ts';
import { type Handler, implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { logoType, MAX_LOGO_PIXELS } from './logo-type.ts';

/** The former file stays, as issued revisions refer to it. */
function replaceLogo(ctx: Context, id: string, file: FileContent | null): Promise<null> {
  return inTransaction(ctx, async (ctx) => {
    const { name } = await ctx.db
      .updateTable('contracting_entities')
      .set({ logo_file_id: file && (await storeFile(ctx, file)).id })
      .where('id', '=', id)
      .returning('name')
      .executeTakeFirstOrThrow(() => notFound('contracting entity'));
    await record(ctx, logoChanged, id, { entity: name, file_name: file?.name ?? null });
    return null;
  });
}

export const logoHandlers: Handler[] = [
  implement(setEntityLogo, (ctx, { id, file }) => {
    if (file.bytes.byteLength > LOGO_LIMIT_KB * 1024) {
      throw new AppError('TOO_LARGE', `A logo may be at most ${LOGO_LIMIT_KB} KB. Choose a smaller file.`);
    }
    const content_type = logoType(file.bytes);
    if (content_type) return replaceLogo(ctx, id, { ...file, content_type });
    throw invalidField('file', `Choose an undamaged PNG or JPEG of at most ${MAX_LOGO_PIXELS} pixels a side.`);
  }),
  implement(removeEntityLogo, (ctx, { id }) => replaceLogo(ctx, id, null)),
  implement(getEntityLogo, async (ctx, { id }) => {
    const { logo_file_id } = await ctx.db
      .selectFrom('contracting_entities')
      .select('logo_file_id')
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound('contracting entity'));
    return { data_url: logo_file_id && (await loadFileAsDataUrl(ctx, logo_file_id)) };
  }),
];
