import type { Generated } from 'kysely';
import type { Audience } from '../../../core/features/documents/audience.ts';
import type { Acceptance, LinkFacts } from '../../../core/features/documents/links.ts';
import type { OptionalJson } from '../../foundation/db/columns.ts';

export interface DocumentsTables {
  issued_documents: { revision_id: string; audience: Audience; format: 'json' | 'pdf' | 'docx'; file_id: string };
  quote_links: LinkFacts & {
    id: Generated<string>;
    position: Generated<number>;
    token_hash: string;
    quote_id: string;
    document_sha256: string;
    email: string;
    sent_by: string;
    sent_at: string;
    opened_at: string | null;
    acceptance: OptionalJson<Acceptance>;
    decline_reason: string | null;
  };
}
