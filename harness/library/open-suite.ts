import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Case, isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { plainCopy } from '../core/json.ts';
import type { KnownEntry } from '../core/known-entry.ts';
import type { Both, RuntimeVersion } from '../core/sides.ts';
import { suggestion } from '../core/suggestion.ts';
import { changeCheck } from '../files/change-check.ts';
import { PACKAGE_ROOT } from '../files/package-root.ts';
import { isFolder, shownPath } from '../files/paths.ts';
import { filesBelow } from '../files/walk.ts';
import { KnownEntries } from '../known/entries.ts';
import type { Settings } from '../suite/settings.ts';
import { readSettings, SETTINGS_FILES } from '../suite/settings.ts';
import { acceptedByCases, knownEntriesFor, readSuite, type Suite } from '../suite/suite.ts';
import { judge } from '../verdict/findings.ts';
import type { CaseResult, VotedCase } from '../verdict/results.ts';
import type { RunResult } from './api.ts';
import { type AgentFolders, givenCase } from './given-case.ts';

const SIGNS_OF_A_SUITE = ['cases', 'agents', 'known-differences.yaml', ...SETTINGS_FILES];

/** A suite folder as the library uses it. It needs no `cases/` until a case is asked for by its id. */
export class OpenSuite {
  readonly settings: Settings;
  readonly folder: string;
  private readonly agentFolders: AgentFolders;
  private readonly known: KnownEntry[];
  private readonly strict: boolean;
  private read?: { cases: Suite['cases']; wasEdited(): boolean };

  constructor({ suite, strict }: { suite?: string; strict: boolean }) {
    if (suite !== undefined && !isFolder(suite))
      throw new InputError(
        `${shownPath(suite)}: there is no such folder.\nGive "suite" the folder that holds agents/.`,
      );
    this.folder = suite ?? (SIGNS_OF_A_SUITE.some((name) => existsSync(name)) ? process.cwd() : PACKAGE_ROOT);
    // Someone who names no suite and writes an agent's path does not mean a path inside this package.
    this.agentFolders = { names: this.folder, paths: suite ?? process.cwd() };
    this.settings = readSettings(this.folder);
    this.known = knownEntriesFor(this.folder, this.settings);
    this.strict = strict;
  }

  caseOf(given: unknown): Case {
    return typeof given === 'string'
      ? this.caseWithId(given.normalize())
      : givenCase(given, this.agentFolders, this.settings);
  }

  knownFor(testCase: Case, { reference, candidate }: Both<RuntimeVersion>, live = false): KnownEntries {
    const mode = live ? 'live' : 'scripted';
    return new KnownEntries(acceptedByCases(this.known, [testCase]), { reference, candidate, mode });
  }

  /** Applies the suite's known differences. */
  resultOf(testCase: Case, voted: VotedCase, runtimes: Both<RuntimeVersion>, live = false): RunResult {
    const { cases, findings } = judge([voted], this.knownFor(testCase, runtimes, live), this.strict);
    return plainCopy({ ...(cases[0] as CaseResult), findings });
  }

  private caseWithId(id: string): Case {
    const folder = join(this.folder, 'cases');
    const refuse = (cause: string) => new InputError(`${shownPath(folder)}: ${cause}`);
    if (!isFolder(folder))
      throw refuse(
        `there is no such folder, and so no case "${id}".\nPass the case as an object, or name another "suite".`,
      );
    if (!this.read || this.read.wasEdited()) {
      const wasEdited = changeCheck(() => filesBelow(folder), Date.now());
      this.read = { cases: readSuite(this.folder).cases, wasEdited };
    }
    const { cases } = this.read;
    // A file that cannot be read has one id, whichever surfaces it lists.
    const found = cases.find((each) => each.id === id || (!isReadable(each) && id.startsWith(`${each.id}@`)));
    if (found && isReadable(found)) return found;
    if (found) throw new InputError(found.problem);

    const ids = cases.map((each) => each.id);
    const surfaces = ids.filter((each) => each.startsWith(`${id}@`));
    if (surfaces.length > 0) throw refuse(`"${id}" runs on several surfaces.\nName one of: ${surfaces.join(', ')}`);
    throw refuse(
      `there is no case "${id}".\n${suggestion(id, ids) ?? `An id is a file's path here without its ending, such as "${ids[0]}".`}`,
    );
  }
}
