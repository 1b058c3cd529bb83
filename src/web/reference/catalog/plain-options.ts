import type { Option } from '../../../core/foundation/api/schemas.ts';

/** Choices that are their own labels. */
export function plainOptions(values: readonly string[] = []): Option[] {
  return values.map((value) => ({ value, label: value }));
}
