import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../core/errors.ts';
import { suggestion } from '../core/suggestion.ts';
import { shownPath } from '../files/paths.ts';
import { strictMap } from './schema-parts.ts';
import { validate } from './validate.ts';
import { YamlFile } from './yaml-file.ts';

export const SETTINGS_FILES = ['parity.yaml', 'parity.yml'];

const settingsSchema = strictMap({
  accept: z.record(z.string(), z.string().nullable()).default({}),
});

const EXAMPLES = {
  '': 'accept: {tool-exception: Our tools catch their own errors.}',
  accept: 'accept: {tool-exception: Our tools catch their own errors.}',
};

export interface Settings {
  /** By the id of a bundled finding, why the suite accepts it. */
  accept: Map<string, string>;
}

/** Reads a suite's parity.yaml, if it has one. `findings` are the ids that it may accept. */
export function readSettings(folder: string, findings: string[]): Settings {
  const [file, second] = SETTINGS_FILES.map((name) => join(folder, name)).filter((each) => existsSync(each));
  if (!file) return { accept: new Map() };
  if (second)
    throw new InputError(`${shownPath(file)}: ${shownPath(second)} also holds settings.\nMerge them into one file.`);
  const source = new YamlFile(file);
  const { accept } = validate(
    source,
    source.read((keys) => keys[0] === 'accept' && keys.length === 2) ?? {},
    settingsSchema,
    EXAMPLES,
  );
  const reasons = Object.entries(accept).map(([id, reason]) => {
    if (!findings.includes(id)) {
      const fix =
        suggestion(id, findings) ??
        'Copy the id from the report. A difference that has no name is accepted by pinning it, with --update-known.';
      throw source.error(['accept', id], `"${id}" is not the id of a framework difference.\n${fix}`);
    }
    if (!reason?.trim())
      throw source.error(
        ['accept', id],
        `"${id}" is accepted without a reason.\nWrite it as:  ${id}: Why this does no harm here.`,
      );
    return [id, reason.trim()] as const;
  });
  return { accept: new Map(reasons) };
}
