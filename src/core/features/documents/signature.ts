import * as z from 'zod';
import { nameSchema } from '../../foundation/api/schemas.ts';
import type { Actor } from '../../reference/identity/user.ts';
import { type Countersigner, countersignerSchema } from '../../reference/settings/countersigners.ts';

/** The box that a signature is drawn in, in the units of its points. */
export const SIGNATURE_BOX = { width: 600, height: 200 } as const;
export const MAX_SIGNATURE_POINTS = 3000;

const pointSchema = z.tuple([z.int().min(0).max(SIGNATURE_BOX.width), z.int().min(0).max(SIGNATURE_BOX.height)]);
export type Point = z.infer<typeof pointSchema>;

/** A drawn signature is stored as strokes, so that the server never has to decode an untrusted image. */
const strokesSchema = z
  .array(z.array(pointSchema).min(1).max(MAX_SIGNATURE_POINTS))
  .max(MAX_SIGNATURE_POINTS)
  .refine((strokes) => strokes.some((stroke) => stroke.length > 1), 'Please sign in the box.')
  .refine((strokes) => strokes.flat().length <= MAX_SIGNATURE_POINTS, 'This signature is too long. Please sign again.');

export const signatureSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('TYPED'), text: nameSchema }),
  z.object({ kind: z.literal('DRAWN'), strokes: strokesSchema }),
]);
export type Signature = z.infer<typeof signatureSchema>;

/** One person's signing. A program may accept for a buyer without a signature. */
export interface Signed {
  name: string;
  title: string;
  email: string;
  signed_at: string;
  signature: Signature | null;
}

/** How far an acceptance through a link has come. */
export const signingStateSchema = z.object({
  /** The role that has yet to countersign. */
  awaits: countersignerSchema.nullable(),
  countersigned: z.object({ name: z.string(), title: z.string(), signed_at: z.string() }).nullable(),
  /** Whether the PDF with all the signatures has been made. */
  is_executed: z.boolean(),
  order_file_name: z.string().nullable(),
});
export type SigningState = z.infer<typeof signingStateSchema>;

/** A signature is personal, so neither a delegation nor an impersonation gives the right. */
export function mayCountersign({ own_role_ids, impersonator }: Actor, role: Countersigner): boolean {
  return !impersonator && own_role_ids.some((own) => own === role);
}
