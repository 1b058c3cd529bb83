// Every test file starts an embedded database in a new thread. V8 shares a WebAssembly module's machine code among
// threads for as long as one of them holds it, so holding it here spares each file the compiling.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const folder = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));
const holder = globalThis as { embeddedEngine?: WebAssembly.Module };
holder.embeddedEngine ??= await WebAssembly.compile(await readFile(join(folder, 'pglite.wasm')));
