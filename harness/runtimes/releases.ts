import { execa } from 'execa';
import { InputError } from '../core/errors.ts';
import { PRODUCT_NAMES } from '../core/sides.ts';
import type { Runtime } from './runtime.ts';

export const byVersion = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** The final releases of a runtime that the user's registry offers, oldest first. */
export async function releasesOf({ runtime, command: [python] }: Runtime): Promise<string[]> {
  const [program, ...args]: [string, ...string[]] =
    runtime === 'py'
      ? [python, '-m', 'pip', 'index', 'versions', 'google-adk']
      : ['npm', 'view', '@google/adk', 'versions', '--json'];
  const { failed, stdout, stderr } = await execa(program, args, { reject: false, stdin: 'ignore' });
  if (failed)
    throw new InputError(
      `The releases of ${PRODUCT_NAMES[runtime]} cannot be listed: \`${[program, ...args].join(' ')}\` failed:\n${stderr}\nCheck your network, or name the releases with --release.`,
    );
  return [...new Set(stdout.match(/(?<=[ "])\d+\.\d+\.\d+(?=[,"\n]|$)/g))].sort(byVersion);
}
