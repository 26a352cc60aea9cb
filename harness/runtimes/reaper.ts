import type { Socket } from 'node:net';
import { basename } from 'node:path';
import { execa } from 'execa';

// It learns of the harness's end, however that comes about, from its input closing. The search through /proc also finds
// processes that left their group, by the scratch folder in their environment.
const SCRIPT = `
groups=' '
while read -r sign words; do
  case $sign in
    +) groups="$groups$words ";;
    -) case $groups in *" $words "*) groups="\${groups%% $words *} \${groups#* $words }";; esac;;
    x) (cd "\${1:?}" && exec rm -rf -- $words) & ;;
  esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
if [ -n "$1" ]; then
  for file in $(grep -lsaF "TMPDIR=$1/" /proc/[0-9]*/environ); do file=\${file#/proc/}; kill -s KILL "\${file%/environ}"; done
  wait
  rm -rf "$1"
fi
`;

const FOLDERS_PER_REMOVAL = 32;

/** A small process that outlives the harness, to end what it started even when it is killed outright. */
export class Reaper {
  private readonly child;
  private readonly spent: string[] = [];

  /** `scratch` is removed at the end. */
  constructor(scratch = '') {
    this.child = execa('/bin/sh', ['-c', SCRIPT, 'adk-parity-reaper', scratch], {
      env: { PATH: '/usr/bin:/bin' },
      extendEnv: false,
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
      reject: false,
    });
    this.child.unref();
    (this.child.stdin as Socket).unref();
  }

  /** Takes charge of a process group. The function that it returns ends the group, and may be called again. */
  adopt(pid: number | undefined): () => void {
    let alive = pid !== undefined;
    if (alive) this.child.stdin.write(`+ ${pid}\n`);
    return () => {
      if (!alive || pid === undefined) return;
      alive = false;
      // A process that was forked a moment ago may not lead its group yet.
      if (!signalProcess(-pid, 'SIGKILL')) signalProcess(pid, 'SIGKILL');
      this.child.stdin.write(`- ${pid}\n`);
    };
  }

  /** Removes a folder that `mkdtemp` made in the scratch folder. One `rm` for many costs less than doing it from Node. */
  discard(folder: string): void {
    if (this.spent.push(basename(folder)) >= FOLDERS_PER_REMOVAL) this.removeDiscarded();
  }

  removeDiscarded(): void {
    if (this.spent.length > 0) this.child.stdin.write(`x ${this.spent.splice(0).join(' ')}\n`);
  }

  async close(): Promise<void> {
    this.child.ref();
    this.child.stdin.end();
    await this.child;
  }
}

/** Returns false when there is no such process any more. */
export function signalProcess(target: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}
