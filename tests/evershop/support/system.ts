import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';

/** A program in a process group of its own, which ends with all its children. */
export class Program {
  output = '';
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown[]>;

  constructor(command: string, args: string[], options: SpawnOptions = {}) {
    this.child = spawn(command, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [this.child.stdout, this.child.stderr]) stream?.on('data', (text) => (this.output += text));
    this.ended = once(this.child, 'exit');
  }

  async finished(): Promise<void> {
    const [code] = await this.ended;
    if (code !== 0) throw new Error(`${this.child.spawnargs.join(' ')} failed:\n${this.output.slice(-4000)}`);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    if (this.child.pid && this.child.exitCode === null) process.kill(-this.child.pid, signal);
    await this.ended;
  }
}
