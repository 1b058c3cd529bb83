import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { expect, test } from 'vitest';

const TIERS = ['core', 'server', 'web'];
const LAYERS = ['foundation', 'reference', 'quote', 'features', 'flows', 'app'];
const MAX_FILES_IN_A_FOLDER = 29;
const IMPORT = /(?:^(?:import|export)\s+(type\s+)?(?:[^;'"]*?from\s+)?|import\()'([^']+)'/gm;

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !path.includes('node_modules'))
    .map((path) => join(folder, path.replaceAll('\\', '/')));
}

const sourcesIn = (folder: string) => filesIn(folder).filter((path) => !path.endsWith('.test.ts'));

function importsIn(folder: string) {
  return sourcesIn(folder).flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(IMPORT)].map(([, type, target]) => ({
      file,
      target: target!.startsWith('.') ? join(dirname(file), target!) : target!,
      isTypeOnly: type !== undefined,
    })),
  );
}

const importsFrom = (folder: string, forbidden: RegExp) =>
  importsIn(folder).filter(({ target }) => forbidden.test(target));

const valueImportsWithin = (folder: string) =>
  importsIn(folder).filter(({ target, isTypeOnly }) => !isTypeOnly && target.startsWith(`${folder}/`));

/**
 * Which folders import which, each with an example. An import counts at the depth where its two paths part, and there
 * a folder's own files count as one more folder beside its subfolders.
 */
function folderGraph(root: string) {
  const graph = new Map<string, Map<string, string>>();
  for (const { file, target } of valueImportsWithin(root)) {
    if (dirname(file) === dirname(target)) continue;
    const [from, to] = [file, target].map((path) => [...dirname(path).split('/'), '*']) as [string[], string[]];
    const depth = from.findIndex((name, index) => name !== to[index]) + 1;
    const [importer, imported] = [from, to].map((path) => path.slice(0, depth).join('/')) as [string, string];
    graph.set(importer, (graph.get(importer) ?? new Map()).set(imported, `${file} imports ${target}`));
  }
  return graph;
}

function cyclesIn(root: string) {
  const graph = folderGraph(root);
  const cycles: string[][] = [];
  const finished = new Set<string>();
  const visit = (folder: string, folders: string[], imports: string[]) => {
    if (folders.includes(folder)) cycles.push(imports.slice(folders.indexOf(folder)));
    if (folders.includes(folder) || finished.has(folder)) return;
    for (const [next, example] of graph.get(folder) ?? []) visit(next, [...folders, folder], [...imports, example]);
    finished.add(folder);
  };
  for (const folder of graph.keys()) visit(folder, [], []);
  return cycles;
}

test('core imports neither tier, and does no I/O', () => {
  expect(importsFrom('src/core', /^(src\/(web|server)|embed|standalone|node:|react|kysely|fastify)/)).toEqual([]);
});

test('core never reads the clock', () => {
  expect(
    sourcesIn('src/core').filter((file) => /Date\.now\(|new Date\(\)|dayjs\(\)/.test(readFileSync(file, 'utf8'))),
  ).toEqual([]);
});

test('web and server never import each other', () => {
  expect(importsFrom('src/web', /^(src\/server|node:)/)).toEqual([]);
  expect(importsFrom('src/server', /^(src\/web|react)/)).toEqual([]);
});

test('only the demo command knows about the mocks', () => {
  const importers = ['src', 'embed', 'standalone'].flatMap((folder) => importsFrom(folder, /^(mocks|tests)\//));
  expect([...new Set(importers.map(({ file }) => file))]).toEqual(['src/server/app/commands/demo.ts']);
});

test.each(TIERS)('every file of %s is in a layer, and imports from no higher one', (tier) => {
  const layerOf = (path: string) => LAYERS.indexOf(path.split('/')[2]!);
  expect(filesIn(`src/${tier}`).filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(valueImportsWithin(`src/${tier}`).filter(({ file, target }) => layerOf(target) > layerOf(file))).toEqual([]);
});

test.each(['src', 'embed', 'mocks'])('no folders of %s import each other in a circle, at any depth', (root) => {
  expect(cyclesIn(root)).toEqual([]);
});

test('a folder is split before it reaches 30 files', () => {
  const folders = ['src', 'embed', 'mocks', 'tests']
    .flatMap(filesIn)
    .map(dirname)
    .filter((folder) => !folder.endsWith('/migrations'));
  const sizeOf = (folder: string) => folders.filter((other) => other === folder).length;
  expect([...new Set(folders)].filter((folder) => sizeOf(folder) > MAX_FILES_IN_A_FOLDER)).toEqual([]);
});
