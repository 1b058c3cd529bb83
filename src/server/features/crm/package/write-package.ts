import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import * as z from 'zod';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import { userEmailSchema } from '../../../../core/foundation/api/schemas.ts';
import { escapeHtml } from '../../../../core/foundation/text/html.ts';
import { packagePath } from '../../../foundation/platform/package-root.ts';

const PROJECT_FILE = 'sfdx-project.json';

interface Project {
  packageDirectories: { path: string }[];
}

const detailsSchema = z.object({
  url: z
    .url({ protocol: /^https$/, hostname: /^[\w.-]+$/, error: 'Give the https address that Headroom is served at.' })
    .transform((url) => new URL(url))
    .refine(({ href, origin }) => href === `${origin}/`, 'Give the address without a path.')
    .transform(({ origin }) => origin),
  // A username is not an email address: a sandbox appends its own name, which may hold digits.
  user: z.stringFormat('username', /^[^\s@]+@[^\s@]+\.[^\s@]+$/, 'Give the integration user’s Salesforce username.'),
  contact: z.string('Give an email address for the app’s contact.').pipe(userEmailSchema),
  optional_fields: z.boolean().default(false),
});

/** Writes the Salesforce DX project for one deployment into a new or empty folder, and counts its files. */
export async function writeSalesforcePackage(folder: string, details: unknown): Promise<number> {
  const { url, user, contact, optional_fields } = parseInput(detailsSchema, details);
  const values: Record<string, string> = { HEADROOM_URL: url, INTEGRATION_USER: user, CONTACT_EMAIL: contact };
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).length > 0) throw new Error(`${folder} is not empty. Name a new folder.`);

  const source = packagePath('embed/salesforce');
  const project = JSON.parse(await readFile(join(source, PROJECT_FILE), 'utf8')) as Project;
  if (optional_fields) project.packageDirectories.push({ path: 'optional-fields' });
  await writeFile(join(folder, PROJECT_FILE), `${JSON.stringify(project, null, 2)}\n`);
  const listings = project.packageDirectories.map(({ path }) =>
    readdir(join(source, path), { recursive: true, withFileTypes: true }),
  );
  const files = (await Promise.all(listings)).flat().filter((entry) => entry.isFile());
  for (const { parentPath, name } of files) {
    const template = await readFile(join(parentPath, name), 'utf8');
    const target = join(folder, relative(source, parentPath), name);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(
      target,
      template.replace(/\{\{(\w+)\}\}/g, (_blank, key: string) => escapeHtml(values[key] ?? '')),
    );
  }
  return files.length + 1;
}
