import { createHmac, timingSafeEqual } from 'node:crypto';
import * as z from 'zod';
import { toLongId } from '../../../../core/features/crm/record-id.ts';

const longId = z.string().transform(toLongId).pipe(z.string());
const anyFields = z.record(z.string(), z.unknown()).nullish().catch(null);

// Only what is used: Salesforce adds fields, and sends nulls freely.
const payloadSchema = z.object({
  client: z.object({ oauthToken: z.string().regex(/^[!-~]+$/), instanceId: z.string(), targetOrigin: z.string() }),
  context: z.object({
    user: z.object({ userId: longId, email: z.string().nullish(), fullName: z.string().nullish() }),
    organization: z.object({
      organizationId: longId,
      currencyIsoCode: z.string().nullish().catch(null),
      multicurrencyEnabled: z.boolean().nullish().catch(null),
    }),
    environment: z.object({ record: anyFields, parameters: anyFields }).nullish(),
  }),
});
export type CanvasRequest = z.infer<typeof payloadSchema>;

/** Gives the request only when the secret signed it. Nothing is parsed before that is known. */
export function readSignedRequest(signedRequest: string, secret: string): CanvasRequest | 'forged' | 'unreadable' {
  const [signature = '', payload, ...more] = signedRequest.split('.');
  if (payload === undefined || more.length > 0) return 'forged';
  const expected = Buffer.from(createHmac('sha256', secret).update(payload).digest('base64'));
  const given = Buffer.from(signature);
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return 'forged';
  try {
    return payloadSchema.parse(JSON.parse(Buffer.from(payload, 'base64').toString('utf8')));
  } catch {
    return 'unreadable';
  }
}
