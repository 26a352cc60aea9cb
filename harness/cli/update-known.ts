import { isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { IS_CHECKOUT } from '../files/package-root.ts';
import { shownPath } from '../files/paths.ts';
import { KnownEntries } from '../known/entries.ts';
import { FINDINGS_FOLDER, writeBundledRevision } from '../suite/bundled-findings.ts';
import { knownFileOf } from '../suite/read-known.ts';
import { acceptedByCases, knownEntriesFor, type Suite } from '../suite/suite.ts';
import { writeKnownRevision } from '../suite/write-known.ts';
import { conclude, type VotedRun } from '../verdict/conclude.ts';
import { reviseKnown } from '../verdict/revise-known.ts';
import { notify } from './options.ts';

export function refuseUpdate(suite: Suite, live: boolean): void {
  if (live)
    throw new InputError(
      "--update-known pins exact values, and a live model's vary.\nImport the live run as a case, and update from that.",
    );
  if (suite.bundled && !IS_CHECKOUT)
    throw new InputError(
      '--update-known would change the installed package.\nUse it in a suite of your own, or in a checkout.',
    );
}

/** Rewrites the suite's known differences to what this run showed, and returns them as they now stand. */
export function updateKnown(suite: Suite, evidence: VotedRun): KnownEntries {
  const before = new KnownEntries(suite.known, evidence.settings);
  const revision = reviseKnown(
    conclude({ ...evidence, settings: { ...evidence.settings, strict: false } }, before),
    before,
  );
  const file = suite.bundled ? FINDINGS_FOLDER : knownFileOf(suite.folder);
  const changes = [
    ...[...revision.pins.keys()].map((id) => `rewrote the pins of ${id}; check that its reason still holds`),
    ...revision.removed.map((id) =>
      suite.bundled ? `${id} no longer occurs; delete its folder` : `removed ${id}, which no longer occurs`,
    ),
    ...revision.added.map(({ id }) => `added ${id}, which fails until you give it a reason`),
  ];
  if (suite.bundled) writeBundledRevision(revision);
  else if (changes.length > 0) writeKnownRevision(file, revision);
  for (const change of changes.length > 0 ? changes : ['nothing to change']) notify(`${shownPath(file)}: ${change}`);
  return new KnownEntries(
    acceptedByCases(knownEntriesFor(suite.folder), suite.cases.filter(isReadable)),
    evidence.settings,
  );
}
