import { invalidField } from '../../../core/foundation/api/errors.ts';
import { countryNameIn } from '../../../core/foundation/text/countries.ts';
import { findStateCode, hasKnownStates } from '../../../core/foundation/text/states.ts';
import type { ReferenceRow } from '../../../core/reference/settings/reference-table.ts';

/** A state is stored by its code, so that it has one history of rates. A misspelt one would never match a buyer. */
export function withStateCode(rate: ReferenceRow): ReferenceRow {
  const [country, typed] = [rate.country as string, rate.state as string];
  if (typed === '' || !hasKnownStates(country)) return rate;
  const state = findStateCode(country, typed);
  if (state) return { ...rate, state };
  throw invalidField(
    'state',
    `${countryNameIn('en', country)} has no state "${typed}". Enter one state's name or postal code.`,
  );
}
