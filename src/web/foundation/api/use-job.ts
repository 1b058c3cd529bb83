import { getJob, type JobState } from '../../../core/foundation/jobs/operations.ts';
import { useQuery } from './use-query.ts';

const POLL_MS = 400;

const pollUntilFinished = (job?: JobState): number =>
  job?.status === 'done' || job?.status === 'failed' ? 0 : POLL_MS;

/** Follows background work until it has finished. */
export function useJob(id: number | null): JobState | undefined {
  return useQuery(getJob, id === null ? null : { id }, { refreshInterval: pollUntilFinished }).data;
}
