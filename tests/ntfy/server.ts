import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@/tests/shop/free-port';
import { until } from '../e2e/support';

export const PASSWORD = 'sé/s@me';

const isInstalled = (command) => !spawnSync(command, ['--help']).error;

function findNtfy() {
  if (process.env.NTFY_PATH) return process.env.NTFY_PATH;
  if (isInstalled('ntfy')) return 'ntfy';
  const prefix = join(homedir(), '.cache', 'pricemark', 'ntfy');
  const cached = join(prefix, 'bin', 'ntfy');
  if (existsSync(cached)) return cached;
  if (!isInstalled('micromamba')) throw new Error('Install ntfy or micromamba, or set NTFY_PATH.');
  execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', 'ntfy']);
  return cached;
}

/** The real ntfy server, on loopback. Only the user "me" may use the topic "private". */
export async function startNtfy() {
  const [ntfy, folder, host] = [findNtfy(), mkdtempSync(join(tmpdir(), 'ntfy-')), `127.0.0.1:${await freePort()}`];
  const origin = `http://${host}`;
  const env = {
    PATH: process.env.PATH,
    NTFY_CONFIG_FILE: '/dev/null',
    NTFY_LISTEN_HTTP: host,
    NTFY_AUTH_FILE: join(folder, 'users.db'),
    NTFY_PASSWORD: PASSWORD,
    NTFY_VISITOR_REQUEST_LIMIT_BURST: '1000',
  };
  const server = spawn(ntfy, ['serve'], { env, stdio: 'ignore' });
  await until(async () => (await fetch(`${origin}/v1/health`)).ok, 'ntfy');

  const run = (...words) => String(execFileSync(ntfy, words, { env, stdio: 'pipe' }));
  run('user', 'add', 'me');
  run('access', 'me', 'private', 'read-write');
  run('access', 'everyone', 'private', 'deny');
  const [token] = run('token', 'add', 'me').match(/tk_\w+/);

  return {
    host,
    origin,
    token,
    /** What a phone would get from a topic, oldest first. */
    async messages(topic) {
      const headers = topic === 'private' ? { Authorization: `Bearer ${token}` } : {};
      const lines = await (await fetch(`${origin}/${topic}/json?poll=1`, { headers })).text();
      return lines.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
    },
    async stop() {
      server.kill();
      await once(server, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
