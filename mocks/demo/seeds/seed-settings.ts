import { json } from '../../../src/server/foundation/db/columns.ts';
import { storeFile } from '../../../src/server/foundation/files/store.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { demoLogo } from '../company/logo.ts';

const ENTITIES = [
  {
    id: 'INC',
    name: 'Examplar Networks, Inc.',
    time_zone: 'America/Los_Angeles',
    registration: 'EIN 00-0000000',
    address: {
      street: '100 Sample Way',
      city: 'San Jose',
      state: 'CA',
      postal_code: '95100',
      country: 'United States',
    },
  },
  {
    id: 'GMBH',
    name: 'Examplar Networks GmbH',
    time_zone: 'Europe/Berlin',
    registration: 'HRB 000000, VAT DE000000000',
    countersigner: 'LEGAL_MANAGER' as const,
    address: { street: 'Musterstraße 1', city: 'München', state: null, postal_code: '80331', country: 'Germany' },
  },
  {
    id: 'LTD',
    name: 'Examplar Networks Ltd',
    time_zone: 'Asia/Singapore',
    registration: 'UEN 000000000X',
    address: { street: '1 Specimen Quay', city: 'Singapore', state: null, postal_code: '018900', country: 'Singapore' },
  },
];

export async function seedSettings(ctx: Context): Promise<void> {
  const logo = await storeFile(ctx, demoLogo());
  const rows = ENTITIES.map((entity) => ({ ...entity, logo_file_id: logo.id, address: json(entity.address) }));
  await ctx.db.insertInto('contracting_entities').values(rows).execute();
  const link = { name: 'quote_document_link', value: json<unknown>('https://example.com/legal') };
  await ctx.db.insertInto('app_settings').values(link).execute();
}
