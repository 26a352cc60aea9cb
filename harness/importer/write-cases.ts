import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { plural } from '../core/lists.ts';
import { isFolder, shownPath } from '../files/paths.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { fileNamesFor } from './file-names.ts';

/** Writes the cases that are new. If any would replace something else, it writes none. */
export function writeCases(
  folder: string,
  cases: { name: string; text: string }[],
): { file: string; isNew: boolean }[] {
  checkFolder(folder);
  const planned = fileNamesFor(cases.map(({ name }) => name)).map((name, index) => {
    const file = join(folder, name);
    return { file, text: cases[index]?.text ?? '', isNew: !lstatSync(file, { throwIfNoEntry: false }) };
  });
  const clashes = planned.filter(({ file, text, isNew }) => !isNew && !holds(file, text));
  if (clashes.length > 0) {
    const causes = clashes.map(({ file }) => `${shownPath(file)}: it exists, and differs from the imported case.`);
    const subject = clashes.length > 1 ? `these ${plural(clashes.length, 'file')}` : 'it';
    throw new InputError(
      `${causes.join('\n')}\nNothing was written. Move or delete ${subject}, or give another --out.`,
    );
  }
  for (const { file, text, isNew } of planned) if (isNew) writeAtomically(file, text);
  return planned.map(({ file, isNew }) => ({ file, isNew }));
}

function checkFolder(folder: string): void {
  const fix = 'Give --out a folder, such as cases/imported.';
  if (folder === '') throw new InputError(`--out is empty.\n${fix}`);
  let existing = folder;
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  if (!isFolder(existing)) throw new InputError(`${shownPath(existing)}: this is a file, not a folder.\n${fix}`);
  if (existing !== folder && /\.ya?ml$/i.test(folder))
    throw new InputError(`${shownPath(folder)}: this is the name of a file, but each case gets its own.\n${fix}`);
}

/** Git may have checked the same case out with CRLF. */
const holds = (file: string, text: string): boolean =>
  existsSync(file) && statSync(file).isFile() && readFileSync(file, 'utf8').replaceAll('\r\n', '\n') === text;
