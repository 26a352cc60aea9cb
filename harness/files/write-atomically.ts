import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, messageOf } from '../core/errors.ts';
import { shownPath } from './paths.ts';

/** A reader sees the old file or the new one, never a part, even after a kill or on a full disk. */
export function writeAtomically(file: string, text: string): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    try {
      writeFileSync(draft, text);
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new InputError(
      `${shownPath(file)}: cannot be written (${messageOf(error)}).\nCheck the folder's permissions and free space.`,
    );
  }
}
