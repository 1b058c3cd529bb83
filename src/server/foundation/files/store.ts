import type { FileContent } from '../../../core/foundation/api/operation.ts';
import type { Context } from '../platform/context.ts';
import { sha256 } from '../platform/secrets.ts';

export async function storeFile(ctx: Context, file: FileContent): Promise<{ id: string; sha256: string }> {
  const { name, content_type, bytes } = file;
  return ctx.db
    .insertInto('files')
    .values({ name, content_type, bytes, size: bytes.byteLength, sha256: sha256(bytes), created_at: ctx.now() })
    .returning(['id', 'sha256'])
    .executeTakeFirstOrThrow();
}

/** Files have no permissions of their own: check those of the record that refers to it. */
export function loadFile(ctx: Context, id: string): Promise<FileContent> {
  return ctx.db
    .selectFrom('files')
    .select(['name', 'content_type', 'bytes'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

export async function loadFileAsDataUrl(ctx: Context, id: string): Promise<string> {
  const { content_type, bytes } = await loadFile(ctx, id);
  return `data:${content_type};base64,${Buffer.from(bytes).toString('base64')}`;
}
