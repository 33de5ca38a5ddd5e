import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { installFromDebian, isRoot } from '@/scripts/browser/find';
import { until } from '@/tests/e2e/support/ui';
import { freePort } from '@/tests/shop/free-port';
import { Program } from './system';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

function programsFolder(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

export interface Database {
  port: number;
  /** The rows of an answer, a line each. */
  query(sql: string): Promise<string[]>;
  stop(): Promise<void>;
}

/** An empty PostgreSQL on loopback, whose user and database are both "postgres". */
export async function startPostgres(): Promise<Database> {
  if (!programsFolder()) installFromDebian('postgresql');
  const programs = programsFolder();
  if (!programs) throw new Error('Install PostgreSQL, and put its initdb on the PATH.');
  const cwd = mkdtempSync(join(tmpdir(), 'pricemark-postgres-'));
  // It refuses to run as root.
  const idOfNobody = (kind: string): number => Number(execFileSync('id', [kind, 'nobody']));
  const user = isRoot ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : null;
  if (user) chownSync(cwd, user.uid, user.gid);
  const run = (name: string, args: string): Program =>
    new Program(join(programs, name), args.split(' '), { cwd, ...user });
  await run('initdb', '-D data -U postgres -A trust -E UTF8 --no-locale --no-sync').finished();
  const port = await freePort();
  const server = run('postgres', `-D data -h 127.0.0.1 -p ${port} -F -c unix_socket_directories=`);
  await until(() => server.output.includes('ready to accept connections'), 'PostgreSQL');
  return {
    port,
    async query(sql) {
      const args = ['-h', '127.0.0.1', '-p', String(port), '-U', 'postgres', '-XAtc', sql];
      return (await promisify(execFile)(join(programs, 'psql'), args)).stdout.split('\n').filter(Boolean);
    },
    async stop() {
      await server.stop('SIGINT');
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
