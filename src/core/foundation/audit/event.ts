import * as z from 'zod';

/** Who may read an entry, beyond being allowed to see its subject. */
export type Audience = 'everyone' | 'staff' | 'margin';

export interface EventType<Details> {
  /** Such as `quote.submitted`. */
  type: string;
  /** The kind of record that the entry belongs to, such as `quote`. */
  subject: string;
  audience: Audience;
  /** What was done, as a sentence without its actor: "Submitted revision 2". */
  describe: (details: Details) => string;
}

export function defineEvent<Details = void>(
  event: Omit<EventType<Details>, 'audience'> & { audience?: Audience },
): EventType<Details> {
  return { audience: 'staff', ...event };
}

export const auditEntrySchema = z.object({
  id: z.number(),
  at: z.string(),
  type: z.string(),
  subject: z.string(),
  subject_id: z.string(),
  summary: z.string(),
  actor_name: z.string().nullable(),
  impersonator_name: z.string().nullable(),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

export function authorOf({ actor_name, impersonator_name }: AuditEntry): string {
  return bothNames(actor_name ?? 'Headroom', impersonator_name);
}

/** Whatever an admin does while acting as someone else is shown under both names. */
export function bothNames(name: string, impersonatorName: string | null | undefined): string {
  return impersonatorName ? `${impersonatorName}, as ${name}` : name;
}

export function nameOfActor({ name, impersonator }: { name: string; impersonator: { name: string } | null }): string {
  return bothNames(name, impersonator?.name);
}
