// Runs the demo. When a source file changes, it rebuilds, restarts the server if it must, and has open pages reload.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The parts of the build that each source folder goes into. */
const SOURCES = {
  'src/core': ['web', 'server'],
  'src/web': ['web'],
  'src/server': ['server'],
  embed: ['web'],
  standalone: ['web'],
  mocks: ['server'],
};
const SOURCE_FILE = /(?<!\.test)\.(tsx?|css|html)$/;
const SETTLE_MS = 150;

const staleParts = new Set(['web', 'server']);
const watchers = new Map();
let server;
let settling;
let work = Promise.resolve();

/** Runs in the browser, as text. */
function reloadAfterRebuild() {
  let loaded;
  async function check() {
    const answer = await fetch('/assets/last-build.txt', { cache: 'no-store' });
    if (!answer.ok) return;
    const latest = await answer.text();
    loaded ??= latest;
    if (latest !== loaded) location.reload();
  }
  // The server does not answer while it restarts.
  const poll = () => void check().catch(() => {});
  poll();
  setInterval(poll, 1000);
}

async function addReloadScript() {
  await writeFile('dist/web/assets/reload.js', `(${String(reloadAfterRebuild)})();`);
  const tag = `<script src="/assets/reload.js?${Date.now()}"></script>`;
  for (const page of ['dist/web/site.html', 'dist/web/frame.html']) {
    await writeFile(page, (await readFile(page, 'utf8')).replace('</head>', `${tag}</head>`));
  }
}

async function build(parts) {
  const [code] = await once(spawn(process.execPath, ['build.mjs', ...parts], { stdio: 'inherit' }), 'exit');
  if (code !== 0) throw new Error('The build failed.');
  if (parts.includes('web')) await addReloadScript();
}

async function stopServer() {
  if (server?.kill()) await once(server, 'exit');
}

function startServer() {
  server = spawn(process.execPath, ['--enable-source-maps', 'dist/server/cli.js', 'demo'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  server.stdout.pipe(process.stdout, { end: false });
  return new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => String(text).includes('Headroom is running.') && resolve());
    server.on('exit', () => reject(new Error('The demo did not start.')));
  });
}

async function rebuild() {
  const parts = [...staleParts];
  if (parts.length === 0) return;
  staleParts.clear();
  watchSources();
  try {
    if (parts.includes('server')) await stopServer();
    await build(parts);
    if (parts.includes('server')) await startServer();
    await writeFile('dist/web/assets/last-build.txt', String(Date.now()));
    console.log(`Built ${parts.join(' and ')}. Watching for changes.`);
  } catch (error) {
    for (const part of parts) staleParts.add(part);
    console.error(`${error.message} Save a source file to try again.`);
  }
}

function scheduleRebuild(parts) {
  for (const part of parts) staleParts.add(part);
  clearTimeout(settling);
  settling = setTimeout(() => (work = work.then(rebuild)), SETTLE_MS);
}

/** Watches each folder by itself, because a recursive watch on Linux loses a file that an editor saves by replacing it. */
function watchSources() {
  for (const [root, parts] of Object.entries(SOURCES)) {
    const inside = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isDirectory());
    for (const folder of [root, ...inside.map(({ parentPath, name }) => join(parentPath, name))]) {
      const previous = watchers.get(folder);
      watchers.set(
        folder,
        watch(folder, (_event, name) => SOURCE_FILE.test(name) && scheduleRebuild(parts)),
      );
      previous?.close();
    }
  }
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stopServer().then(() => process.exit()));
work = rebuild();
