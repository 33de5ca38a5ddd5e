import { execFileSync } from 'node:child_process';

let pem: string | undefined;

/** A key and its certificate, made for this run. */
export function selfSigned(): { key: string; cert: string } {
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=shop.test -keyout - -out -';
  pem ??= execFileSync('openssl', request.split(' '), { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
  return { key: pem, cert: pem };
}
