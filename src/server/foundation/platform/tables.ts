import type { Generated } from 'kysely';
import type { Audience } from '../../../core/foundation/audit/event.ts';
import type { JobState } from '../../../core/foundation/jobs/operations.ts';
import type { Json } from '../db/columns.ts';
import type { Lane } from '../jobs/job.ts';

export interface PlatformTables {
  migrations: { version: number };
  audit_entries: {
    id: Generated<number>;
    at: string;
    type: string;
    subject: string;
    subject_id: string;
    audience: Audience;
    summary: string;
    details: Json<unknown>;
    actor_id: string | null;
    actor_name: string | null;
    impersonator_id: string | null;
    impersonator_name: string | null;
  };
  jobs: {
    id: Generated<number>;
    kind: string;
    lane: Generated<Lane>;
    topic: string | null;
    description: string | null;
    payload: Json<unknown>;
    status: Generated<JobState['status']>;
    due_at: string;
    lease_until: string | null;
    attempts: Generated<number>;
    progress: Generated<number>;
    error: string | null;
    order_key: string | null;
    unique_key: string | null;
    created_by: string | null;
    created_at: string;
    finished_at: string | null;
  };
  request_receipts: {
    /** A hash of who asked, the operation, the idempotency key and the input. */
    id: string;
    attempt_id: string;
    received_at: string;
    /** Sealed JSON, or null while the request is running. */
    answer: string | null;
  };
  mail_policy: { requires_tls: boolean };
  files: {
    id: Generated<string>;
    name: string;
    content_type: string;
    size: number;
    sha256: string;
    bytes: Uint8Array;
    created_at: string;
  };
}
