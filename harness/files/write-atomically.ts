import { chmodSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, messageOf } from '../core/errors.ts';
import { shownPath } from './paths.ts';

/** A reader sees the old file or the new one, never a part, even after a kill or on a full disk. */
export function writeAtomically(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    // A rename would replace a symbolic link, and forget who may read the file.
    const existing = existsSync(file) ? realpathSync(file) : undefined;
    const draft = `${existing ?? file}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, text);
      if (existing) chmodSync(draft, statSync(existing).mode);
      renameSync(draft, existing ?? file);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new InputError(
      `${shownPath(file)}: cannot be written (${messageOf(error)}).\nCheck the folder's permissions and free space.`,
    );
  }
}
