import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, InputError, messageOf } from '../core/errors.ts';
import { shownPath } from '../files/paths.ts';

/** Returns a function that makes `run-1`, `run-2` and so on. It passes over those that exist, so harnesses can share `out`. */
export function numberedFolders(out: string): () => string {
  const refusal = (error: unknown) =>
    new InputError(`${shownPath(out)}: cannot be written (${messageOf(error)}).\nChoose another folder as "out".`);
  const ensureOut = () => {
    try {
      mkdirSync(out, { recursive: true });
    } catch (error) {
      throw refusal(error);
    }
  };
  ensureOut();
  let number = 0;
  return () => {
    ensureOut();
    for (;;) {
      const folder = join(out, `run-${++number}`);
      try {
        mkdirSync(folder);
        return folder;
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw refusal(error);
      }
    }
  };
}
