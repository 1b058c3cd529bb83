import { isSame } from '../../../core/foundation/collections/is-same.ts';
import { sha256 } from '../platform/secrets.ts';

/**
 * For an operation whose caller chooses the new row's id, so that a retry adds nothing. If that id already holds other
 * content, the request is a new one. It then gets an id derived from its content, so that retrying it adds nothing
 * either.
 */
export function idForContent<Content extends object>(
  id: string,
  content: Content,
  stored: Content | undefined,
): string {
  if (!stored || isSame(stored, content)) return id;
  return sha256(JSON.stringify([id, content])).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
