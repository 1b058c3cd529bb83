import { Field, ProgressBar } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { JobState } from '../../../../core/foundation/jobs/operations.ts';
import { Banner } from './banner.tsx';

/** Shows background work that `useJob` follows, until it is done. */
export function JobProgress({ label, job }: { label: string; job: JobState | undefined }): ReactNode {
  if (job?.status === 'done') return null;
  if (job?.status === 'failed') return <Banner intent="error">{job.error}</Banner>;
  return (
    <Field label={label} hint={job?.error ?? `${job?.progress ?? 0}%`}>
      <ProgressBar thickness="large" max={100} value={job?.progress || undefined} />
    </Field>
  );
}
