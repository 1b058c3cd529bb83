import { parseArgs } from 'node:util';
import { writeSalesforcePackage } from '../../features/crm/package/write-package.ts';

const USAGE =
  'Usage: headroom salesforce-package FOLDER --url https://HOST --user INTEGRATION_USERNAME --contact EMAIL [--optional-fields]';

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { url: text, user: text, contact: text, 'optional-fields': { type: 'boolean' } },
  });
  const [folder] = positionals;
  if (!folder || positionals.length > 1) throw new Error(USAGE);
  const details = { url: process.env.PUBLIC_URL, ...values, optional_fields: values['optional-fields'] };
  const count = await writeSalesforcePackage(folder, details);
  console.log(`Wrote ${count} files. In ${folder}, deploy them with:\n  sf project deploy start --target-org YOUR_ORG`);
}
