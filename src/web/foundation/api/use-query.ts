import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from 'swr';
import { type AppError, hasCode } from '../../../core/foundation/api/errors.ts';
import type { InputOf, Operation, OutputOf } from '../../../core/foundation/api/operation.ts';
import { read } from './client.ts';

export type Query<Data> = SWRResponse<Data, AppError>;

/** Reads through the cache. Nothing is fetched while the input is null. */
export function useQuery<Op extends Operation>(
  operation: Op,
  input: InputOf<Op> | null,
  config?: SWRConfiguration<OutputOf<Op>, AppError>,
): Query<OutputOf<Op>> {
  return useSWR(input && [operation.name, input], () => read(operation, input as InputOf<Op>), {
    revalidateOnFocus: false,
    dedupingInterval: 200,
    shouldRetryOnError: (error: AppError) => hasCode(error, 'UNAVAILABLE'),
    ...config,
  });
}

/** Reloads what is on screen from these operations, or from all when none is named. */
export async function refresh(...operations: Operation[]): Promise<void> {
  await mutate(
    (key) => operations.length === 0 || (Array.isArray(key) && operations.some(({ name }) => name === key[0])),
  );
}
