import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function nearestPackage(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : nearestPackage(dirname(folder));
}

const packageRoot = nearestPackage(dirname(fileURLToPath(import.meta.url)));

/** A path inside this package, whether it runs from source, from `dist` or from `node_modules`. */
export function packagePath(...segments: string[]): string {
  return join(packageRoot, ...segments);
}

/** The built form of a `NAME.worker.ts`. */
export function workerPath(name: string): string {
  return packagePath('dist/server', `${name}.worker.js`);
}
