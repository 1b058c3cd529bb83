import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../src/server/foundation/platform/package-root.ts';

/**
 * The default exports of every `tests/server/KIND/*.KIND.ts`, as one object. The folder is read when the test runs,
 * because Vitest's cache would not notice a new file behind `import.meta.glob`.
 */
export async function joinedTables<Table>(kind: 'access' | 'edits'): Promise<Table> {
  const folder = packagePath(`tests/server/${kind}`);
  const names = (await readdir(folder)).filter((name) => name.endsWith(`.${kind}.ts`));
  const modules = await Promise.all(names.map((name) => import(join(folder, name))));
  return Object.assign({}, ...modules.map((module) => module.default));
}
