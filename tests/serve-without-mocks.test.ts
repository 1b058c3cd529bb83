import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

const MOCK_PACKAGES = ['oauth2-mock-server', 'postal-mime', 'smtp-server'];

/** Every file and package that these entry points can load, at once or later. */
async function reachableFrom(entryPoints: string[], external: string[] = []) {
  const { metafile } = await build({
    entryPoints,
    external,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    outdir: 'unwritten',
    splitting: true,
    write: false,
    metafile: true,
  });
  return Object.entries(metafile.inputs).flatMap(([path, { imports }]) => [path, ...imports.map(({ path }) => path)]);
}
const mocksAmong = (paths: string[]) =>
  paths.filter((path) => path.startsWith('mocks/') || MOCK_PACKAGES.includes(path.split('/')[0]!));

test('only the demo command can load the mocks or their packages', async () => {
  const workers = readdirSync('src/server', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.worker.ts'))
    .map((path) => `src/server/${path}`);
  const production = await reachableFrom(['src/server/app/cli.ts', ...workers], ['./commands/demo.ts']);
  expect(production).toContain('src/server/app/commands/serve.ts');
  expect(mocksAmong(production)).toEqual([]);
  expect(mocksAmong(await reachableFrom(['src/server/app/commands/demo.ts']))).toEqual(
    expect.arrayContaining(MOCK_PACKAGES),
  );
});
