import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Document } from 'yaml';
import type { z } from 'zod';
import type { KnownEntry, KnownRevision, Pin } from '../core/known-entry.ts';
import { PACKAGE_ROOT } from '../files/package-root.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { ENTRY_EXAMPLES, ENTRY_FIELDS, pinsSchema } from './entry-schema.ts';
import { strictMap } from './schema-parts.ts';
import { validate } from './validate.ts';
import { yamlText } from './write-known.ts';
import { revisedPins } from './write-pins.ts';
import { YamlFile } from './yaml-file.ts';

export const FINDINGS_FOLDER = join(PACKAGE_ROOT, 'findings');

const textFileOf = (id: string): string => join(FINDINGS_FOLDER, id, 'finding.yaml');
const pinsFileOf = (id: string): string => join(FINDINGS_FOLDER, id, 'pins.yaml');
const findingSchema = strictMap(ENTRY_FIELDS);

export const findingIds = (): string[] =>
  readdirSync(FINDINGS_FOLDER)
    .filter((id) => existsSync(textFileOf(id)))
    .sort();

/** The bundled findings as any suite may use them: without pins, since those are about the bundled cases. */
export function borrowedEntries(): KnownEntry[] {
  return findingIds().map((id) => ({
    id,
    ...read(textFileOf(id), findingSchema),
    recognised: true,
    pins: [],
    owned: false,
  }));
}

/** The same findings as the bundled suite's own known differences. */
export function bundledEntries(): KnownEntry[] {
  return borrowedEntries().map((entry) => ({
    ...entry,
    pins: existsSync(pinsFileOf(entry.id)) ? read(pinsFileOf(entry.id), pinsSchema) : [],
    owned: true,
    pinsEverything: true,
  }));
}

function read<Value>(file: string, schema: z.ZodType<Value>): Value {
  const source = new YamlFile(file);
  return validate(
    source,
    source.read(() => false),
    schema,
    ENTRY_EXAMPLES,
  );
}

/** A finding that no longer occurs loses only its pins. Its folder holds code, which is for a person to delete. */
export function writeBundledRevision({ pins, removed, added }: KnownRevision): void {
  for (const { id, title, status, reason, feature, versions } of added)
    writeAtomically(textFileOf(id), yamlText(new Document({ title, status, reason, feature, versions })));
  for (const id of removed) writePins(id, []);
  for (const [id, list] of pins) writePins(id, list);
  for (const entry of added) writePins(entry.id, entry.pins);
}

function writePins(id: string, pins: Pin[]): void {
  const file = pinsFileOf(id);
  const document = existsSync(file) ? new YamlFile(file).document : new Document([]);
  document.contents = revisedPins(document, document.contents, pins);
  if (pins.length > 0) writeAtomically(file, yamlText(document));
  else rmSync(file, { force: true });
}
