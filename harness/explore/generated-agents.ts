import type { Difference } from '../compare/difference.ts';
import type { Case } from '../core/case.ts';
import type { Observation } from '../core/observation.ts';
import { type Both, SIDES } from '../core/sides.ts';
import { wordsOfFailure } from '../known/forks/unexplained/failure.ts';
import { borrowedEntries } from '../suite/bundled-findings.ts';
import { CALL_LIMIT } from '../trace/framework.ts';
import { drawPlan, FIRST_STATE } from './agents/draw-plan.ts';
import type { Part, Plan } from './agents/plan.ts';
import { PLANNED_FAILURE, partsOf } from './agents/plan.ts';
import { NO_MATERIAL } from './conversation/material.ts';
import { drawingPlayers } from './conversation/players.ts';
import { Dice } from './dice.ts';
import { drawFeatures, type Features } from './features.ts';
import { chanceToKeep } from './known-triggers.ts';
import { failureOf, type Subject } from './subject.ts';

const WAYS = { run: 5, server: 9, streaming: 2, a2a: 2, database: 1, handover: 1 };
const SCHEMA_BROKEN = /validation error for Verdict|expected object, received string/;
const TEXTS = ['Hello.', 'Go on.', 'And now?', 'yes'];

export function generatedAgents(seed: number): Subject {
  return {
    known: borrowedEntries(),
    samples: 2,
    draw(index) {
      const { features, plan, queries, way } = drawSetting(new Dice(seed, index));
      // Only another session shows which keys are shared.
      const reopens = features.has('stateScopes') && !way.handover && way.via !== 'run' && way.via !== 'a2a';
      const testCase: Case = {
        ...{ id: `scenario ${index + 1}`, agent: { name: '', paths: {} }, via: 'server', streaming: false, env: [] },
        ...{
          state: FIRST_STATE,
          queries: reopens
            ? [...queries, { fresh: ['Hello again.'], ...(index % 3 === 0 && { user: 'someone_else' }) }]
            : queries,
          model: [],
          expect: {},
        },
        ...way,
      };
      const casting = {
        seed: `${seed} ${index}`,
        features,
        material: NO_MATERIAL,
        skipped: [],
        // Two runs of an agent would race for its replies, and two saves of a file for its versions.
        repeatable: partsOf(plan.root)
          .filter(({ kind, effects }) => kind === 'tool' && effects.every(({ does }) => does !== 'save'))
          .map(({ name }) => name),
        parallel: partsOf(plan.root).flatMap(({ kind, name }) => (kind === 'parallel' ? [name] : [])),
        actions: 3,
        isAddressed: true,
      };
      return { scenario: { testCase, plan, isAddressed: true }, players: drawingPlayers(casting) };
    },
    keyOf,
    foresees: ({ testCase: { model, state }, plan }, observations) =>
      model.some(({ http, candidate }) => http ?? candidate) ||
      // Shrinking may have deleted a key that a template needs.
      Object.keys(FIRST_STATE).some((key) => !(key in state) && failureOf(observations.reference)?.includes(key)) ||
      SIDES.some((side) => failureOf(observations[side])?.includes(PLANNED_FAILURE)) ||
      (plan !== undefined && hasBudget(plan.root) && CALL_LIMIT.test(failureOf(observations.reference) ?? '')) ||
      (SIDES.some((side) => SCHEMA_BROKEN.test(failureOf(observations[side]) ?? '')) &&
        plan !== undefined &&
        (mayAnswerInWords(plan) || SIDES.some((side) => outranScript(observations[side])))),
  };
}

/** A callback or a sub-agent that answers in an agent's place breaks its output schema. */
const mayAnswerInWords = ({ root, plugin }: Plan): boolean =>
  partsOf(root).some(
    ({ options, children, hooks }) =>
      options.outputSchema && (children.length > 0 || [...plugin, ...hooks].some(({ replaces }) => replaces)),
  );

const hasBudget = ({ hooks }: Part): boolean => hooks.some(({ budget }) => budget);

/** The gateway then answers in words. */
const outranScript = ({ modelCalls }: Observation): boolean => modelCalls.some(({ reply }) => reply === undefined);

export function drawSetting(dice: Dice): { features: Features; plan: Plan; queries: string[]; way: Partial<Case> } {
  const features = drawFeatures(dice);
  const plan = drawPlan(dice, features);
  const queries = ['Hello.', ...dice.times(1, 3, () => dice.pick(TEXTS))];
  const way = drawWay(dice, queries.length, plan);
  return dice.chance(chanceToKeep(plan, way, features)) ? { features, plan, queries, way } : drawSetting(dice);
}

function drawWay(dice: Dice, turns: number, { plugin, root }: Plan): Partial<Case> {
  // adk-js's `run` drops every plugin, which hides whatever else they would show.
  const ways = { ...WAYS, ...(plugin.length > 0 && { run: 1 }) };
  // While it streams, it makes further requests, which a budget would turn into errors.
  const way = dice.weighted({ ...ways, ...(hasBudget(root) && { streaming: 0, a2a: 0 }) });
  if (way === 'streaming') return { streaming: true };
  if (way === 'a2a') return { via: way, ...(dice.chance(0.3) && { a2aExecutor: 'new' }) };
  if (way === 'database') return { store: 'postgres' };
  if (way !== 'handover') return { via: way };
  const handover = { from: dice.pick(SIDES), after: dice.between(1, turns - 1) };
  return dice.chance(0.5) ? { via: 'run', handover } : { store: 'postgres', handover };
}

const PART_NAME = /[\w@.]*\b(?:agent|sequence|parallel|loop|workflow|node|question|fan|fork|cycle|tool)_\d+[\d@.]*/g;
const withoutNames = (text: string): string =>
  text
    .replaceAll(PART_NAME, '')
    .replaceAll(/(?:user:|app:)?(?:memo|last_seen)\w*/g, 'key')
    .replaceAll(/[#_]?\d+/g, '')
    .replaceAll(/\/+/g, '/');

/** A finding's id also says which of the agents or tools it is about, which every deletion may change. */
function keyOf(difference: Difference, finding: string, observations: Both<Observation>): string {
  const { dimension, kind, path, side, check, reference, candidate } = difference;
  if (check) return `${check} ${withoutNames(String(reference ?? candidate))}`;
  if (side) return `failure ${withoutNames(wordsOfFailure(failureOf(observations[side]) ?? '')).slice(0, 60)}`;
  if (finding.startsWith('outcome-')) return finding;
  return [dimension, kind, withoutNames(path), reference !== undefined, candidate !== undefined].join(' ');
}
