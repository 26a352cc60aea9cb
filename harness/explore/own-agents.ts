import { readFileSync } from 'node:fs';
import type { Difference } from '../compare/difference.ts';
import type { Case, Route, Service } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { type JsonObject, leavesOf } from '../core/json.ts';
import type { KnownEntry } from '../core/known-entry.ts';
import { unique } from '../core/lists.ts';
import type { Outline } from '../core/outline.ts';
import { allMembers } from '../core/outline.ts';
import { referencesIn } from '../core/references.ts';
import { suggestion } from '../core/suggestion.ts';
import type { Observer } from '../runner/observer.ts';
import { traceObservation } from '../trace/build.ts';
import { loadProblemsOf } from '../verdict/problems/load-problems.ts';
import { isDatum, SourceClues } from './conversation/clues.ts';
import type { Material } from './conversation/material.ts';
import { PastCalls } from './conversation/past-calls.ts';
import { drawingPlayers } from './conversation/players.ts';
import { retyped } from './conversation/texts.ts';
import { Dice } from './dice.ts';
import type { Subject } from './subject.ts';
import type { Pair } from './suite-pairs.ts';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];

interface LoadedPair {
  base: Case;
  outline?: Outline;
  messages: string[];
  /** The short texts in the code of a workflow's first function node, which is the likeliest to read the message. */
  keywords: string[];
  literals: Material;
}

/** Conversations for a suite's own pairs of agents, which take turns. */
export async function ownAgents(
  pairs: Pair[],
  { seed, skipped, known }: { seed: number; skipped: string[]; known: KnownEntry[] },
  observer: Observer,
): Promise<Subject> {
  const loaded = await Promise.all(pairs.map((pair) => load(pair, observer)));
  const unwanted = skipped.map((name) => referenceNameOf(name, loaded));
  const written = pairs.flatMap(({ cases }) =>
    cases.flatMap(({ model }) => model.flatMap((reply) => [reply, ...(reply.calls ?? [])])),
  );
  // A small number is more often a count than one of the code's own.
  const fixed = loaded.flatMap(({ literals: { source } }) => [
    ...(source?.quoted ?? []),
    ...(source?.all.numbers.filter((each) => each >= 50) ?? []),
  ]);
  let calls = new PastCalls(new Set(fixed)).withWritten(
    written.flatMap(({ call, args }) => (call && args && referencesIn(args).length === 0 ? [[call, args]] : [])),
  );

  return {
    known,
    samples: 1,
    draw(index) {
      const pair = loaded[index % loaded.length] as LoadedPair;
      const { base, outline, messages, literals } = pair;
      const dice = new Dice(seed, index);
      const isAddressed = Object.values(outline?.members ?? {}).some(
        ({ kind }) => kind === 'parallel' || kind === 'workflow',
      );
      const queries = dice.times(2, 3, () => (isAddressed ? drawMessage(dice, pair) : dice.pick(messages)));
      const material = { ...literals, calls };
      return {
        scenario: { testCase: { ...base, id: `scenario ${index + 1}`, queries }, isAddressed },
        players: drawingPlayers({
          seed: `${seed} ${index}`,
          features: new Set(),
          material,
          usesResults: true,
          skipped: unwanted,
          actions: 16,
          isAddressed,
        }),
      };
    },
    keyOf,
    foresees: () => true,
    learn(reference) {
      calls = calls.withRun(traceObservation(reference).turns.flatMap((turn) => turn.steps));
    },
  };
}

function keywordsOf(outline: Outline | undefined): string[] {
  const first = allMembers(outline).find(([, { kind }]) => kind === 'function')?.[1];
  return (first?.literals ?? []).filter((text) => text.trim() !== '');
}

/** A workflow's nodes read the message themselves, and may route by its words. */
function drawMessage(dice: Dice, { messages, keywords, literals }: LoadedPair): string {
  if (literals.texts.length === 0 || dice.chance(0.4)) return dice.pick(messages);
  const text = dice.pick(keywords.length > 0 && dice.chance(0.5) ? keywords : literals.texts);
  return (dice.chance(0.5) && retyped(dice, text, literals).trim()) || text;
}

/** One slip shows in several fields of a result, and in every key that is made from an id. Each has a finding id of its own. */
function keyOf({ kind, subject }: Difference, finding: string): string {
  if (kind === 'result value' || kind === 'history result value') return `result of ${subject}`;
  return kind === 'state value' ? `write to ${subject.replaceAll(/\d+/g, '')}` : finding;
}

async function load({ base, cases }: Pair, observer: Observer): Promise<LoadedPair> {
  const { observations, agentFiles } = await observer.observePair({ ...base, via: 'run' });
  const problems = loadProblemsOf(observations, agentFiles);
  if (problems.length > 0) throw new InputError(unique(problems).join('\n'));
  const { outline } = observations.reference;
  const files = ((await observer.sourceFilesOf(base)) ?? []).filter((file) =>
    /\.(py|[cm]?[jt]s|json|ya?ml)$/.test(file),
  );
  const routes = Object.values(base.services ?? {}).flatMap((service) => (Array.isArray(service) ? service : []));
  const data = [
    ...leavesOf(base.state),
    ...routes.flatMap(({ path, body }) => [...path.split('/'), ...leavesOf(body)]),
  ];
  const source = new SourceClues(files.toSorted().map((file) => readFileSync(file, 'utf8')));
  const messages = cases.flatMap(({ queries }) => queries.filter((query) => typeof query === 'string'));
  return {
    base: {
      ...base,
      state: { ...placeholdersOf(outline), ...base.state },
      services:
        base.services &&
        Object.fromEntries(Object.entries(base.services).map(([name, each]) => [name, answeringAll(each)])),
    },
    outline,
    messages: unique(['Hello.', ...messages]),
    keywords: keywordsOf(outline),
    literals: {
      source,
      texts: unique([...source.all.texts, ...data.filter(isDatum)]),
      numbers: unique([...source.all.numbers, ...data.filter((each) => typeof each === 'number')]),
    },
  };
}

/** A value for each key that an instruction needs, since an agent fails without it. */
function placeholdersOf(outline: Outline | undefined): JsonObject {
  const members = allMembers(outline).map(([, member]) => member);
  const keys = members.flatMap(({ instruction }) =>
    [...instruction.matchAll(/\{((?:user:|app:)?[A-Za-z_]\w*)\}/g)].map(([, key]) => key),
  );
  return Object.fromEntries(
    keys.filter((key) => !members.some(({ outputKey }) => outputKey === key)).map((key) => [key, 'example']),
  );
}

/** Generated arguments ask for things that no route has. */
function answeringAll(service: Service): Service {
  const notFound = METHODS.map(
    (method): Route => ({ method, path: '/**', status: 404, body: { detail: 'Not found.' } }),
  );
  return Array.isArray(service) ? [...service, ...notFound] : service;
}

function referenceNameOf(given: string, pairs: LoadedPair[]): string {
  const name =
    pairs.flatMap(({ base }) => Object.entries(base.rename ?? {})).find(([, renamed]) => renamed === given)?.[0] ??
    given;
  const members = pairs.flatMap(({ outline }) => allMembers(outline));
  if (members.some(([node, { kind }]) => node === name && (kind === 'tool' || kind === 'function')))
    throw new InputError(
      `--skip-tool ${given}: that is a node of a workflow, which runs without being called.\nPoint it at a scripted service instead.`,
    );
  const tools = members.flatMap(([, member]) => Object.entries(member.tools));
  // A toolset's tools are known only once it runs.
  if (tools.some(([each, { kind }]) => each === name || kind === 'toolset')) return name;
  const names = unique(tools.map(([each]) => each));
  throw new InputError(
    `--skip-tool ${given}: no agent has that tool.\n${suggestion(given, names) ?? `The tools are: ${names.join(', ')}`}`,
  );
}
