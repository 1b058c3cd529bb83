// Builds the web bundle, the server and the libraries into dist/. Name parts to build only those.
import { execFileSync } from 'node:child_process';
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { create as readFont } from 'fontkit';

const require = createRequire(import.meta.url);
const packageFolder = (name) => dirname(require.resolve(`${name}/package.json`));
const shared = { bundle: true, format: 'esm', splitting: true, logLevel: 'warning' };

/** Maps each name in Fluent's barrel to the package that defines it. */
async function readFluentBarrel() {
  const barrel = await readFile(join(packageFolder('@fluentui/react-components'), 'lib/index.js'), 'utf8');
  const homes = new Map();
  for (const [, names, home] of barrel.matchAll(/export \{([^}]+)\} from ["']([^"']+)["']/g)) {
    for (const name of names.split(',')) homes.set(name.trim(), home);
  }
  return homes;
}

/** Through the barrel every screen reaches all of Fluent, so the first screen would load what any screen uses. */
async function bypassFluentBarrel() {
  const homes = await readFluentBarrel();
  const barrelImport = /import \{([^}]+)\} from '@fluentui\/react-components';/g;
  const directImports = (_statement, names) =>
    names
      .split(',')
      .map((name) => name.trim())
      .filter((name) => name && !name.startsWith('type '))
      .map((name) => `import { ${name} } from '${homes.get(name.split(' ')[0]) ?? '@fluentui/react-components'}';`)
      .join('');
  return {
    name: 'bypass-fluent-barrel',
    setup(bundler) {
      bundler.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => ({
        contents: (await readFile(path, 'utf8')).replace(barrelImport, directImports),
        loader: path.endsWith('x') ? 'tsx' : 'ts',
      }));
    },
  };
}

/**
 * esbuild makes a chunk for each set of screens that share a module, which cuts the shell into dozens of files that
 * compress badly. When every lazy module imports the whole shell, which has loaded before it anyway, the shell is one.
 */
const keepShellWhole = {
  name: 'keep-shell-whole',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.tsx?$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { namespace: 'lazy', path: relative('.', join(resolveDir, path)) } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, async ({ path }) => {
      const source = JSON.stringify(resolve(path));
      const hasDefault = /^export default /m.test(await readFile(path, 'utf8'));
      const exports = `export * from ${source};${hasDefault ? `export { default } from ${source};` : ''}`;
      return { contents: `import './src/web/app/app.tsx';${exports}`, resolveDir: resolve('.') };
    });
  },
};

async function buildWeb() {
  const builtAt = Date.now();
  const { metafile } = await build({
    ...shared,
    entryPoints: ['src/web/app/main.tsx'],
    outdir: 'dist/web/assets',
    entryNames: '[name]-[hash]',
    target: 'es2022',
    minify: true,
    metafile: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [keepShellWhole, await bypassFluentBarrel()],
  });
  const outputs = Object.entries(metafile.outputs);
  await Promise.all(
    outputs.map(async ([path]) => writeFile(`${path}.gz`, gzipSync(await readFile(path), { level: 9 }))),
  );

  const [entryPath, entry] = outputs.find(([, output]) => output.entryPoint === 'src/web/app/main.tsx');
  const url = (path) => `/assets/${basename(path)}`;
  const tags = [
    `<meta name="built-at" content="${builtAt}" />`,
    `<link rel="stylesheet" href="${url(entry.cssBundle)}" />`,
    ...entry.imports
      .filter(({ kind }) => kind === 'import-statement')
      .map(({ path }) => `<link rel="modulepreload" href="${url(path)}" />`),
    `<script type="module" src="${url(entryPath)}"></script>`,
  ].join('');
  for (const page of ['standalone/site.html', 'embed/frame.html']) {
    await writeFile(join('dist/web', basename(page)), (await readFile(page, 'utf8')).replace('<!-- bundle -->', tags));
  }
  // A portal includes this script to frame the bundle.
  await build({
    ...shared,
    splitting: false,
    entryPoints: ['embed/rpc/connector.ts'],
    outdir: 'dist/web',
    target: 'es2022',
    minify: true,
  });
  await writeFile('dist/web/meta.json', JSON.stringify({ built_at: builtAt }));
}

/** The code points that any of the fonts can draw, as ranges. */
async function coverageOf(files) {
  const drawn = new Set();
  for (const file of files) {
    const font = readFont(await readFile(file));
    for (const code of font.characterSet) if (font.hasGlyphForCodePoint(code)) drawn.add(code);
  }
  const ranges = [];
  for (const code of Uint32Array.from(drawn).sort()) {
    if (drawn.has(code - 1)) ranges.at(-1)[1] = code;
    else ranges.push([code, code]);
  }
  return ranges;
}

/** A font package holds every weight, so only the faces that documents use are copied, with their licences. */
async function copyPrintFiles() {
  const [source, target] = ['src/server/features/documents/pdf', 'dist/server/print'];
  await mkdir(target);
  await copyFile(join(source, 'document.typ'), join(target, 'document.typ'));
  for (const [family, faces] of Object.entries(JSON.parse(await readFile(join(source, 'font-files.json'), 'utf8')))) {
    const folder = packageFolder(`@expo-google-fonts/${family}`);
    await copyFile(join(folder, 'LICENSE_FONT'), join(target, `${family}-licence.txt`));
    for (const face of faces) {
      const file = (await readdir(join(folder, face))).find((name) => name.endsWith('.ttf'));
      await copyFile(join(folder, face, file), join(target, file));
    }
  }
  const regular = (await readdir(target)).filter((name) => name.endsWith('400Regular.ttf'));
  const coverage = await coverageOf(regular.map((name) => join(target, name)));
  await writeFile(join(target, 'coverage.json'), JSON.stringify(coverage));
}

async function buildServer() {
  await copyPrintFiles();
  const workers = (await readdir('src/server', { recursive: true })).filter((path) => path.endsWith('.worker.ts'));
  await build({
    ...shared,
    entryPoints: ['src/server/app/cli.ts', ...workers.map((path) => join('src/server', path))],
    entryNames: '[name]',
    outdir: 'dist/server',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    sourcemap: true,
  });
}

async function buildLibrary() {
  const entryPoints = {
    library: 'src/core/reference/pricing/library.ts',
    configurator: 'src/core/reference/configurator/library.ts',
  };
  await build({ ...shared, entryPoints, outdir: 'dist/library', platform: 'neutral', packages: 'external' });
  const flags =
    '--ignoreConfig --declaration --emitDeclarationOnly --allowImportingTsExtensions --skipLibCheck --strict';
  const layout = '--module nodenext --target es2023 --rootDir src/core --outDir dist/library/types';
  const compiler = join(packageFolder('typescript'), 'bin/tsc');
  execFileSync(process.execPath, [compiler, ...Object.values(entryPoints), ...`${flags} ${layout}`.split(' ')], {
    stdio: 'inherit',
  });
}

const parts = { web: buildWeb, server: buildServer, library: buildLibrary };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
for (const name of chosen) {
  if (!(name in parts)) throw new Error(`There is no part "${name}". Choose from: ${Object.keys(parts).join(', ')}.`);
  await rm(join('dist', name), { recursive: true, force: true });
  await mkdir(join('dist', name), { recursive: true });
  await parts[name]();
}
