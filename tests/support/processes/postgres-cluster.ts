import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reservePort } from './ports.ts';
import { isRoot, makeCertificate, pathOf, scratchFolder } from './programs.ts';

const ACCESS_RULES = 'host all headroom 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n';

/** A PostgreSQL server of the tests' own, which offers TLS. Its superuser, `headroom`, alone needs no password. */
export async function startCluster() {
  const folder = scratchFolder();
  const port = await reservePort();
  const { certFile, keyFile } = makeCertificate(folder.path);
  // PostgreSQL refuses to run as root.
  if (isRoot) execFileSync('chown', ['-R', 'postgres', folder.path]);
  function run(program: string, ...args: string[]) {
    const [command, ...rest] = [...(isRoot ? ['runuser', '-u', 'postgres', '--'] : []), pathOf(program)!, ...args];
    execFileSync(command!, [...rest, '-D', 'data'], { cwd: folder.path, stdio: 'ignore' });
  }
  const options = `-p ${port} -k ${folder.path} -c listen_addresses=127.0.0.1 -c fsync=off -c ssl=on -c ssl_cert_file=${certFile} -c ssl_key_file=${keyFile}`;
  const start = () => run('pg_ctl', 'start', '-w', '-l', 'log', '-o', options);
  const stop = () => run('pg_ctl', 'stop', '-m', 'immediate');

  run('initdb', '-U', 'headroom', '-A', 'trust', '-E', 'UTF8', '--locale', 'C.UTF-8', '--no-sync');
  writeFileSync(join(folder.path, 'data/pg_hba.conf'), ACCESS_RULES);
  start();
  return {
    certFile,
    urlOf: (user: string, database: string) => `postgres://${user}@127.0.0.1:${port}/${database}`,
    start,
    stop,
    remove() {
      stop();
      folder.remove();
    },
  };
}
