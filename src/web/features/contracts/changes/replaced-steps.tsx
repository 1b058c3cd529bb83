import type { ReactNode } from 'react';
import { formatCount, listOf } from '../../../../core/foundation/text/words.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import type { ContractChange } from '../../../../core/quote/changes/contract-change.ts';
import { yearIndexOf, yearsOf } from '../../../../core/reference/quote-fields/term.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { CheckboxField } from '../../../foundation/controls/inputs/fields.tsx';
import { type ChangeEdits, wantedAfter } from './use-change-edits.ts';

/** Names the steps within a contract year that a typed quantity replaces, and offers to keep them. */
export function ReplacedSteps({ change, edits }: { change: ContractChange; edits: ChangeEdits }): ReactNode {
  const years = yearsOf(change.terms);
  const held = new Map(change.held.map((each) => [each.sku, each]));
  return wantedAfter(change, edits.typed).map(({ sku, quantities, keeps_steps = false }) => {
    const { name, steps = [] } = held.get(sku) ?? {};
    const concerned = steps
      .filter(({ start_date }) => quantities[yearIndexOf(years, start_date)])
      .map(({ quantity, start_date }) => `${formatCount(quantity)} on ${formatDate(start_date)}`);
    if (concerned.length === 0) return null;
    return (
      <Banner key={sku} intent={keeps_steps ? 'info' : 'warning'}>
        Under the contract, {name} goes to {listOf(concerned)}.{' '}
        {keeps_steps
          ? 'The quantity for a year holds on its first day, and moves by as much as the contract’s does.'
          : 'The quantity for a year holds for all of it instead.'}
        <CheckboxField
          label={`Keep the agreed steps of ${sku}`}
          value={keeps_steps}
          onChange={(keeps) => edits.edit({ keepsSteps: { [sku]: keeps } })}
        />
      </Banner>
    );
  });
}
