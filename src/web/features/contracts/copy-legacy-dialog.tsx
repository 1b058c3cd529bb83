import type { ReactNode } from 'react';
import { copyLegacyQuote } from '../../../core/features/contracts/import-operations.ts';
import { type LegacyQuote, mayBeCovered } from '../../../core/features/contracts/legacy.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { countOf, formatCount, listOf } from '../../../core/foundation/text/words.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { call } from '../../foundation/api/client.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { CheckboxGroupField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { OpportunityField } from './opportunity-field.tsx';
import { useRaise } from './use-raise.ts';

const LEAVE_OUT: Option = { value: 'none', label: 'Nothing: leave this support out' };

interface Props {
  quote: Quote;
  legacy: LegacyQuote;
  onClose: () => void;
}

export function CopyLegacyDialog({ quote, legacy, onClose }: Props): ReactNode {
  const raise = useRaise();
  const form = useForm({
    opportunity_id: { value: quote.opportunity_id, label: quote.opportunity_name } as Option | null,
    /** By a support line's place, the places that have been ticked for it. */
    answers: {} as Record<number, string[]>,
  });
  const { answers } = form.values;
  const lines = legacy.lines.map((line, place) => ({ ...line, place }));
  const asked = lines.filter(({ kind, covers }) => kind === 'support' && covers === null);
  const coverable = lines
    .filter(mayBeCovered)
    .map(({ place, sku, quantity }) => ({ value: String(place), label: `${formatCount(quantity)} × ${sku}` }));
  const support = asked.flatMap(({ place }) => {
    const ticked = answers[place] ?? [];
    return ticked.length > 0
      ? { line: place, covers: ticked.filter((value) => value !== LEAVE_OUT.value).map(Number) }
      : [];
  });
  function answer(place: number, ticked: string[]): void {
    const leavesOut = ticked.at(-1) === LEAVE_OUT.value;
    form
      .bind('answers')
      .onChange({ ...answers, [place]: ticked.filter((value) => (value === LEAVE_OUT.value) === leavesOut) });
  }

  const input = { id: quote.id, opportunity_id: form.values.opportunity_id?.value ?? '', support };
  const replaced = new Set(
    lines.flatMap(({ sku, copies_as }) => (copies_as && copies_as !== sku ? `${sku} becomes ${copies_as}` : [])),
  );
  const unsold = new Set(lines.flatMap(({ sku, kind }) => (kind === 'unsold' ? sku : [])));
  const lostSupport = lines.some(({ covers }) => covers?.length === 0);
  const credits = lines.filter(({ kind }) => kind === 'credit');
  return (
    <FormDialog
      title="Copy to a current quote"
      form={form}
      submitLabel="Copy"
      onSubmit={() => raise(input, (values, copy_id) => call(copyLegacyQuote, { ...values, copy_id }))}
      onClose={onClose}
    >
      <div>The copy keeps the products, quantities and discounts, and takes today&apos;s prices.</div>
      {replaced.size > 0 && <Banner intent="info">{listOf([...replaced])}.</Banner>}
      {unsold.size > 0 && (
        <Banner intent="warning">
          No longer sold, and left out: {listOf([...unsold])}
          {lostSupport && ', with the support for it'}.
        </Banner>
      )}
      {credits.length > 0 && (
        <Banner intent="info">{countOf(credits.length, 'credit is', 'credits are')} left out.</Banner>
      )}
      {asked.map(({ place, sku, quantity }) => (
        <CheckboxGroupField
          key={place}
          label={`What does ${sku} for ${formatCount(quantity)}, on line ${place + 1}, cover?`}
          hint="Its quantity matches no products. Support covers all the units of each line that you tick."
          required
          options={[...coverable, LEAVE_OUT]}
          value={answers[place] ?? []}
          onChange={(ticked) => answer(place, ticked)}
        />
      ))}
      <OpportunityField required {...form.bind('opportunity_id')} />
    </FormDialog>
  );
}
