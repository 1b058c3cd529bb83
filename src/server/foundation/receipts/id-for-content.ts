import { isSame } from '../../../core/foundation/collections/is-same.ts';
import { sha256 } from '../platform/secrets.ts';

/**
 * For an operation whose caller names the new row's id, so that a retry adds nothing. When that id already holds other
 * content the request is a new one, and gets an id made from its content, so that its own retry adds nothing either.
 */
export function idForContent<Content extends object>(
  id: string,
  content: Content,
  stored: Content | undefined,
): string {
  if (!stored || isSame(stored, content)) return id;
  return sha256(JSON.stringify([id, content])).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
