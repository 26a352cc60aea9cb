import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { edgesOf } from '../../harness/explore/agents/graph.ts';
import { isWhole, partsOf } from '../../harness/explore/agents/plan.ts';
import { callbacksOf } from '../../harness/explore/agents/source-text.ts';
import { typescriptTwin } from '../../harness/explore/agents/typescript-twin.ts';
import { replayingPlayers } from '../../harness/explore/conversation/players.ts';
import { Dice } from '../../harness/explore/dice.ts';
import { drawSetting, generatedAgents } from '../../harness/explore/generated-agents.ts';
import { KNOWN_TRIGGERS } from '../../harness/explore/known-triggers.ts';
import { smallerThan } from '../../harness/explore/shrink/deletions.ts';
import { borrowedEntries } from '../../harness/suite/bundled-findings.ts';

const scenariosOf = (seed, count) =>
  Array.from({ length: count }, (_, index) => generatedAgents(seed).draw(index).scenario);
const subject = generatedAgents(1);
const MANY = Array.from({ length: 2000 }, (_, index) => drawSetting(new Dice(1, index)));
const SCENARIOS = Array.from({ length: 300 }, (_, index) => subject.draw(index).scenario);
const PARTS = SCENARIOS.flatMap(({ plan }) => partsOf(plan.root));
const valuesOf = (items) => [...new Set(items)].sort();

test('a seed gives the same scenarios, and another seed others', () => {
  expect(scenariosOf(1, 3)).toEqual(SCENARIOS.slice(0, 3));
  expect(scenariosOf(2, 3)).not.toEqual(SCENARIOS.slice(0, 3));
});

test('300 scenarios have every kind of part, effect, hook and surface', () => {
  expect(valuesOf(PARTS.map(({ kind }) => kind))).toHaveLength(12);
  expect(valuesOf(PARTS.flatMap(({ effects }) => effects.map(({ does }) => does)))).toHaveLength(11);
  expect(valuesOf(SCENARIOS.flatMap(({ plan }) => plan.plugin.map(({ at }) => at)))).toHaveLength(12);
  const ways = SCENARIOS.map(({ testCase: { via, streaming, store, handover } }) =>
    [via, streaming && 'streaming', store, handover && 'handover'].filter(Boolean).join(' '),
  );
  expect(valuesOf(ways)).toEqual([
    'a2a',
    'run',
    'run handover',
    'server',
    'server postgres',
    'server postgres handover',
    'server streaming',
  ]);
});

test.each(Object.keys(KNOWN_TRIGGERS))('what sets off %s is drawn seldom, but is drawn', (id) => {
  expect(borrowedEntries().map((entry) => entry.id)).toContain(id);
  const count = MANY.filter(({ plan, way, features }) => KNOWN_TRIGGERS[id](plan, way, features)).length;
  expect(count).toBeGreaterThan(0);
  expect(count).toBeLessThan(0.07 * MANY.length);
});

test('an agent that is kept from its peers often has some', () => {
  const parents = PARTS.filter(({ kind, children }) => kind === 'agent' && children.length > 1);
  expect(
    parents.filter(({ children }) => children.some(({ options }) => options.disallowTransferToPeers)).length,
  ).toBeGreaterThan(15);
});

test('every plan is whole, and its TypeScript compiles', () => {
  expect(SCENARIOS.filter(({ plan }) => !isWhole(plan))).toEqual([]);
  for (const { plan } of SCENARIOS.slice(0, 100))
    expect(transformSync(typescriptTwin(plan, 'explored'), { loader: 'ts' }).warnings).toEqual([]);
});

test('concurrent branches write no key in common', () => {
  const keysOf = (part) =>
    partsOf(part).flatMap(({ effects, options }) => [...effects.map(({ key }) => key), options.outputKey]);
  const shared = PARTS.filter(({ kind }) => kind === 'parallel' || kind === 'fan').flatMap(
    ({ children: [first, second] }) => keysOf(first).filter((key) => key && keysOf(second).includes(key)),
  );
  expect(shared).toEqual([]);
});

test('a graph routes on from a cycle, and joins after a fork', () => {
  const part = (kind, name, ...children) => ({ kind, name, children, options: { hasDefault: true } });
  const stretches = [
    part('cycle', 'gate', part('node', 'a')),
    part('fork', 'sort', part('node', 'b'), part('node', 'c')),
    part('node', 'd'),
  ];
  expect(edgesOf({ children: stretches })).toEqual([
    { to: 'a' },
    { from: 'a', to: 'gate' },
    { from: 'gate', to: [['again', 'a']] },
    { from: 'gate', to: [['onward', 'sort']] },
    {
      from: 'sort',
      to: [
        ['b', 'b'],
        ['default', 'c'],
      ],
    },
    { from: 'b', to: 'd' },
    { from: 'c', to: 'd' },
  ]);
});

test('no deletion leaves a hand-over without a turn on each side of it', () => {
  const cases = SCENARIOS.filter(({ testCase }) => testCase.handover)
    .flatMap(smallerThan)
    .map(({ testCase }) => testCase);
  expect(cases.length).toBeGreaterThan(100);
  expect(
    cases.filter(({ handover, queries }) => handover && !(handover.after > 0 && handover.after < queries.length)),
  ).toEqual([]);
});

test('300 scenarios often have what shows only where two choices meet', () => {
  const does = ({ effects }, what) => effects.some((effect) => effect.does === what);
  const counts = [
    PARTS.filter((part) => does(part, 'throwTwice') && part.options.retryConfig === 'any'),
    PARTS.filter(({ effects, returns }) => effects.some(({ key }) => key && key === returns?.key)),
    PARTS.filter(({ effects, returns }) => effects.some(({ file }) => file && file === returns?.file)),
    PARTS.filter(({ hooks, children }) => hooks.some(({ budget }) => budget) && children.length > 0),
    SCENARIOS.filter(
      ({ plan }) =>
        plan.plugin.some(({ at, replaces }) => at === 'onToolError' && replaces) &&
        partsOf(plan.root).some((part) => does(part, 'throw')),
    ),
  ].map(({ length }) => length);

  expect(Math.min(...counts)).toBeGreaterThanOrEqual(5);
});

test('the callbacks of one list have names of their own', () => {
  const hooks = Array(3).fill({ at: 'beforeAgent' });
  const [[, callbacks]] = callbacksOf({ name: 'agent_1', hooks });
  expect(valuesOf(callbacks.map(([, owner]) => owner))).toHaveLength(3);
});

test('a replayed call gets the arguments that its tool now requires, and loses those that it no longer has', () => {
  const parameters = { type: 'OBJECT', properties: { request: { type: 'STRING' } }, required: ['request'] };
  const body = { contents: [], tools: [{ functionDeclarations: [{ name: 'agent_2', parameters }] }] };
  const players = replayingPlayers([{ turn: 1, calls: [{ call: 'agent_2', args: { subject: 'tea' } }] }], false);
  expect(players.reply({ body, turn: 0 }, []).calls).toEqual([
    { call: 'agent_2', args: { request: expect.any(String) } },
  ]);
});
