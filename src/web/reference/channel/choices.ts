import type { InputOf } from '../../../core/foundation/api/operation.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { findChannelChoices } from '../../../core/reference/channel/programme.ts';
import { call } from '../../foundation/api/client.ts';

/** A lookup field's search. */
export function searchFor(kind: InputOf<typeof findChannelChoices>['kind']): (text: string) => Promise<Option[]> {
  return (text) => call(findChannelChoices, { kind, text });
}
