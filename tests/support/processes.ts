import { readdirSync, readFileSync } from 'node:fs';

/** The processes that a run started, found by its temporary folder in their environment or arguments. */
export function processesUsing(folder) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return (
        /^\d+$/.test(pid) &&
        ['environ', 'cmdline'].some((file) => readFileSync(`/proc/${pid}/${file}`, 'utf8').includes(folder))
      );
    } catch {
      return false;
    }
  });
}

export const PATIENTLY = { timeout: 120_000, interval: 100 };
