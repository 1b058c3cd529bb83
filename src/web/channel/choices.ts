import type { InputOf } from '../../core/api/operation.ts';
import type { Option } from '../../core/api/schemas.ts';
import { findChannelChoices } from '../../core/channel/programme.ts';
import { call } from '../api/client.ts';

/** A lookup field's search. */
export function searchFor(kind: InputOf<typeof findChannelChoices>['kind']): (text: string) => Promise<Option[]> {
  return (text) => call(findChannelChoices, { kind, text });
}
