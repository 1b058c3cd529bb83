import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { expect, test } from 'vitest';

function sourcesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !path.endsWith('.test.ts'))
    .map((path) => join(folder, path.replaceAll('\\', '/')));
}

function importsFrom(folder: string, forbidden: RegExp) {
  return sourcesIn(folder).flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:from|import)\s*\(?'([^']+)'/g)]
      .map(([, target]) => (target!.startsWith('.') ? join(dirname(file), target!) : target!))
      .filter((target) => forbidden.test(target))
      .map((target) => ({ file, target })),
  );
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
  expect([...new Set(importers.map(({ file }) => file))]).toEqual(['src/server/commands/demo.ts']);
});
