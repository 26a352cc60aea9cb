import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../core/errors.ts';
import { isObject } from '../core/json.ts';
import type { KnownEntry } from '../core/known-entry.ts';
import { shownPath } from '../files/paths.ts';
import { ENTRY_EXAMPLES, ENTRY_FIELDS, pinsSchema } from './entry-schema.ts';
import { nonEmptyText, strictMap } from './schema-parts.ts';
import { validate } from './validate.ts';
import { type KeyPath, YamlFile } from './yaml-file.ts';

const knownSchema = strictMap({
  findings: z
    .array(
      strictMap({
        id: nonEmptyText,
        ...ENTRY_FIELDS,
        recognised: z.boolean().optional(),
        pins: pinsSchema.default([]),
      }),
    )
    .default([]),
});

const EXAMPLES = {
  '': 'findings: [{id: my-finding, title: …, status: bug, reason: …, versions: [py@2.17.1, js@2.0.0], pins: […]}]',
  ...ENTRY_EXAMPLES,
};

const isText = (keys: KeyPath) => /^findings\.\d+\.(id|title|reason|workaround|pins\.\d+\.case)$/.test(keys.join('.'));

export function knownFileOf(suiteFolder: string): string {
  const names = ['yaml', 'yml', 'json'].map((ending) => join(suiteFolder, `known-differences.${ending}`));
  const [file, second] = names.filter((name) => existsSync(name));
  if (file && second)
    throw new InputError(
      `${shownPath(file)}: ${shownPath(second)} also lists known differences.\nMerge them into one file.`,
    );
  return file ?? join(suiteFolder, 'known-differences.yaml');
}

export function readKnownEntries(file: string): KnownEntry[] {
  if (!existsSync(file)) return [];
  const source = new YamlFile(file);
  const value = source.read(isText) ?? {};
  if (!isObject(value))
    throw source.error([], `the file must be a map with the key "findings".\nWrite it as:  ${EXAMPLES['']}`);
  const { findings } = validate(source, value, knownSchema, EXAMPLES);
  const repeated = findings.findIndex(({ id }, index) => findings.findIndex((other) => other.id === id) < index);
  if (repeated >= 0) {
    throw source.error(
      ['findings', repeated, 'id'],
      `the id "${findings[repeated]?.id}" is used twice.\nMerge the entries, or rename one.`,
    );
  }
  return findings.map((entry) => ({ ...entry, owned: true }));
}
