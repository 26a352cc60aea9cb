import { join, resolve } from 'node:path';
import type { Case, UnreadableCase } from '../core/case.ts';
import { isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import type { KnownEntry } from '../core/known-entry.ts';
import { groupBy, uniqueBy } from '../core/lists.ts';
import { suggestion } from '../core/suggestion.ts';
import { PACKAGE_ROOT } from '../files/package-root.ts';
import { isFolder, shownPath } from '../files/paths.ts';
import { filesBelow } from '../files/walk.ts';
import { borrowedEntries, bundledEntries } from './bundled-findings.ts';
import { caseIdOf, readCases } from './read-case.ts';
import { knownFileOf, readKnownEntries } from './read-known.ts';
import type { Settings } from './settings.ts';
import { readSettings } from './settings.ts';

export interface Suite {
  folder: string;
  bundled: boolean;
  cases: (Case | UnreadableCase)[];
  known: KnownEntry[];
}

export function suiteFolderOf(given: string | undefined): string {
  if (given === undefined) return isFolder('cases') ? process.cwd() : PACKAGE_ROOT;
  if (isFolder(join(given, 'cases'))) return resolve(given);
  throw new InputError(
    `${given}: this is not a suite, because it has no cases/ folder.\nGive --suite the folder that holds cases/ and agents/.`,
  );
}

export const caseFilesIn = (folder: string): string[] =>
  filesBelow(join(folder, 'cases')).filter((file) => /\.(ya?ml|json)$/i.test(file));

export function readSuite(folder: string): Suite {
  const files = caseFilesIn(folder);
  if (files.length === 0) {
    throw new InputError(
      `${shownPath(join(folder, 'cases'))}: there are no cases here.\nAdd a .yaml file with "agent" and "queries".`,
    );
  }
  const settings = readSettings(folder);
  const cases = [...groupBy(files, (file) => caseIdOf(folder, file))].flatMap<Case | UnreadableCase>(
    ([id, [file, twin]]) => {
      try {
        if (twin)
          throw new InputError(`${shownPath(file)}: ${shownPath(twin)} has the same id, "${id}".\nRename one of them.`);
        return readCases(folder, file, settings);
      } catch (error) {
        if (error instanceof InputError) return { id, file, problem: error.message };
        throw error;
      }
    },
  );
  const bundled = folder === PACKAGE_ROOT;
  return {
    folder,
    bundled,
    cases,
    known: acceptedByCases(knownEntriesFor(folder, settings), cases.filter(isReadable)),
  };
}

/** A suite's own entries, then the bundled findings, each with the reason for which its settings accept it. */
export function knownEntriesFor(folder: string, { accept }: Settings = readSettings(folder)): KnownEntry[] {
  const findings = folder === PACKAGE_ROOT ? bundledEntries() : borrowedEntries();
  // An entry that pins a bundled finding need not repeat its text.
  const own = readKnownEntries(knownFileOf(folder)).map((entry) => ({
    ...findings.find(({ id }) => id === entry.id),
    ...entry,
  }));
  return uniqueBy([...own, ...findings], ({ id }) => id).map((entry) => ({
    ...entry,
    acceptedBecause: accept?.[entry.id],
  }));
}

/** Notes on each entry which of the cases accept it for themselves. */
export function acceptedByCases(entries: KnownEntry[], cases: Case[]): KnownEntry[] {
  const accepting = cases.filter(({ accept }) => accept);
  return entries.map((entry) => {
    const reasons = accepting.flatMap(({ id, accept }) => (accept?.[entry.id] ? [[id, accept[entry.id]]] : []));
    return reasons.length > 0 ? { ...entry, acceptedIn: Object.fromEntries(reasons) } : entry;
  });
}

export function selectCases(suite: Suite, filters: readonly string[]): Suite['cases'] {
  const parts = filters.map((filter) => filter.normalize());
  // Each filter must select something, or a typing error in one of several would pass unnoticed.
  const idle = parts.find((part) => !suite.cases.some(({ id }) => id.includes(part)));
  if (idle !== undefined) {
    const names = suite.cases.flatMap(({ id }) => [id, ...id.split('/')]);
    const fix = suggestion(idle, names) ?? `A filter is part of a case id, such as "${suite.cases[0]?.id}".`;
    throw new InputError(`${shownPath(join(suite.folder, 'cases'))}: --filter "${idle}" selects no case.\n${fix}`);
  }
  return suite.cases.filter(({ id }) => parts.length === 0 || parts.some((part) => id.includes(part)));
}
