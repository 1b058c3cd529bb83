import type { Generated } from 'kysely';
import type { Audience } from '../../../core/features/documents/audience.ts';
import type { Acceptance, LinkFacts } from '../../../core/features/documents/links.ts';
import type { Signature, Signed } from '../../../core/features/documents/signature.ts';
import type { Countersigner } from '../../../core/reference/settings/countersigners.ts';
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
    /** Set on a link that also offers the other options of its quote's proposal. */
    proposal_id: string | null;
    /** Set on the link to one of those other options: the link that was sent. */
    proposal_link_id: string | null;
    original_link_id: string | null;
    handed_over_by: string | null;
    order_file_id: string | null;
  };
  signings: {
    link_id: string;
    signature: OptionalJson<Signature>;
    countersigner: Countersigner;
    countersignature: OptionalJson<Signed>;
    executed_file_id: string | null;
  };
}
