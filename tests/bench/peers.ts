import { execSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { packagePath } from '../../src/server/foundation/platform/package-root.ts';
import type { Lab } from './lab.ts';

const FOLDER = packagePath('tests/bench/peers');
const require = createRequire(`${FOLDER}/`);
const { dependencies } = require('./package.json');

function installedVersion(name: string) {
  try {
    return require(`./node_modules/${name}/package.json`).version;
  } catch {
    return undefined;
  }
}

/** Peers have a `node_modules` of their own, which is filled on first use. */
export function loadPeer(lab: Lab, name: string) {
  if (installedVersion(name) !== dependencies[name]) {
    console.error('Installing the peers…');
    execSync('npm install --no-save --ignore-scripts --prefer-offline --loglevel=error', {
      cwd: FOLDER,
      stdio: ['ignore', 2, 2],
    });
  }
  lab.software.add(`${name} ${dependencies[name]}`);
  return require(name);
}
