import { type ReactNode, useMemo } from 'react';
import { laterSteps, type Step } from '../../../../core/features/contracts/changes/later-steps.ts';
import { getContract } from '../../../../core/features/contracts/operations.ts';
import { dateSchema } from '../../../../core/foundation/api/schemas.ts';
import { formatCount, listOfFirst } from '../../../../core/foundation/text/words.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import { lastDayOf } from '../../../../core/reference/pricing/model/periods.ts';
import { MAX_MONTHS } from '../../../../core/reference/pricing/model/types.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';

const MAX_NAMED = 4;

function inWords(steps: readonly Step[]): string {
  const named = steps.map(
    ({ sku, quantity, start_date }) => `${formatCount(quantity)} ${sku} from ${formatDate(start_date)}`,
  );
  return listOfFirst(named, MAX_NAMED);
}

interface Props {
  contractId: string;
  /** The new term's first day and length, as they are typed. */
  day: string;
  months: number | null;
  /** False on a draft, whose lines show the steps that are carried over. */
  namesCarried?: boolean;
}

/** Says what an early renewal does with the quantities that its contract has agreed for later. */
export function LaterStepsNotice({ contractId, day, months, namesCarried = true }: Props): ReactNode {
  const { data: contract } = useQuery(getContract, { id: contractId });
  const steps = useMemo(
    () =>
      contract && dateSchema.safeParse(day).success && day > contract.start_date
        ? laterSteps(contract, day, contract.end_date)
        : [],
    [contract, day],
  );
  if (steps.length === 0 || !months || months < 1 || months > MAX_MONTHS) return null;
  const end = lastDayOf(day, months);
  const within = steps.filter(({ start_date }) => start_date <= end);
  const carried = within.filter(({ extra }) => extra >= 0);
  const lower = within.filter(({ extra }) => extra < 0);
  const missed = steps.filter(({ start_date, extra }) => start_date > end && extra > 0);
  return (
    <>
      {namesCarried && carried.some(({ extra }) => extra > 0) && (
        <Banner intent="info">The new term keeps the agreed growth: {inWords(carried)}.</Banner>
      )}
      {missed.length > 0 && (
        <Banner intent="warning">
          The customer has agreed to grow to {inWords(missed)}, after the new term ends. That growth is credited and not
          carried over. Choose a longer term to keep it.
        </Banner>
      )}
      {lower.length > 0 && (
        <Banner intent="warning">
          The contract goes down to {inWords(lower)}, but the new term keeps the quantity that it starts with. Lower it
          on the quote if the customer still wants fewer.
        </Banner>
      )}
    </>
  );
}
