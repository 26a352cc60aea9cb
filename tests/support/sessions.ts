import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { explainDifferences } from '../../harness/known/explain.ts';
import { pairingOf } from '../../harness/known/pairing.ts';
import { borrowedEntries } from '../../harness/suite/bundled-findings.ts';
import { traceObservation, traceSession } from '../../harness/trace/build.ts';
import { diffSessions } from '../../harness/verdict/diff-sessions.ts';

/** Sessions and model requests that the pinned runtimes produced for the bundled case of the same name. */
const FOLDER = join(import.meta.dirname, '..', 'fixtures', 'sessions');
const entries = borrowedEntries();

export const SAVED = readdirSync(FOLDER).flatMap((name) => /^(.*)\.py\.session\.json$/.exec(name)?.[1] ?? []);

export const sessionFile = (name, runtime) => join(FOLDER, `${name}.${runtime}.session.json`);

export const saved = (name, runtime = 'py') => JSON.parse(readFileSync(sessionFile(name, runtime), 'utf8'));

export function observed(name, runtime = 'py') {
  const session = saved(name, runtime);
  const journal = join(FOLDER, `${name}.${runtime}.model-requests.json`);
  const modelCalls = existsSync(journal) ? JSON.parse(readFileSync(journal, 'utf8')) : [];
  return {
    via: 'run',
    session,
    turns: traceSession(session).turns.map(() => ({ outcome: 'completed' })),
    modelCalls,
    peerCalls: [],
  };
}

export function edited(original, edit) {
  const copy = structuredClone(original);
  edit(copy);
  return copy;
}

export const differences = (reference, candidate, mode = 'exact') =>
  diffSessions({ reference, candidate }, mode, entries).differences;

export const structural = (list) => list.filter(({ severity }) => severity === 'structural');

export const unexplained = (list) =>
  structural(list).filter(({ finding, recognised, cause }) => !finding && !recognised && !cause);

export const dimensions = (list) => [...new Set(list.map(({ dimension }) => dimension))];

export function runDifferences(reference, candidate, mixed = false) {
  const traces = { reference: traceObservation(reference), candidate: traceObservation(candidate) };
  const runtimes = {
    reference: { runtime: 'py', version: '1' },
    candidate: { runtime: mixed ? 'js' : 'py', version: '1' },
  };
  return explainDifferences(traces, pairingOf(runtimes), 'exact');
}

export const partsOf = (session, key) =>
  session.events.flatMap((event) => event.content?.parts ?? []).flatMap((part) => part[key] ?? []);
