import { readFileSync, statSync } from 'node:fs';
import type { CliCall, CliProcess } from './runtime.ts';

export function outputIn(files: Pick<CliCall, 'stdout' | 'stderr'>): Pick<CliProcess, 'output' | 'outputBytes'> {
  const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  return {
    output: (stream) => (sizeOf(files[stream]) > 0 ? readFileSync(files[stream], 'utf8') : ''),
    outputBytes: () => sizeOf(files.stdout) + sizeOf(files.stderr),
  };
}
