import { expect, test } from 'vitest';
import { unreachedBy } from '../../harness/verdict/unreached/in-suite.ts';
import { recorded, votedRuns } from '../support/recorded.ts';

const namesOf = (parts) => parts.map(({ agent, tool }) => (tool ? `${agent}.${tool}` : agent));

test.each([
  ['transfers/to-sub-agent', ['front_desk', 'billing']],
  ['workflows/sequential-output-keys', ['newsroom', 'reporter', 'editor', 'printer']],
  ['workflows/three-way-route', ['sorter', 'classifier']],
  ['core/typed-agent-tool', ['harbour', 'harbour.tides', 'tides']],
  ['tools/throws', ['pantry', 'pantry.open_freezer']],
  ['tools/unknown-tool', ['pantry']],
  ['confirmations/approve', ['bank', 'bank.close_account']],
  ['confirmations/pauses', ['bank']],
  ['confirmations/reject', ['bank']],
])('%s reaches %j', (id, reached) => {
  expect(namesOf(votedRuns(id).coverage.reached)).toEqual(reached);
});

test("the frameworks' own tools are not there to be reached", () => {
  expect(votedRuns('transfers/between-siblings').coverage.unreached).toEqual([]);
  const runs = recorded('core/plain-chat');
  const tool = { kind: 'other', description: '', literals: [] };
  runs.js.outline.members.greeter.tools = { url_context: { ...tool, shipped: true }, mine: tool };
  expect(namesOf(votedRuns('core/plain-chat', runs).coverage.unreached)).toEqual(['greeter.mine']);
});

test('a case counts for its own pair of agents only, whatever their names', () => {
  const using = (pair, id) => ({ ...votedRuns(id), pair: { id: pair, name: 'desk' } });
  const [some, all] = ['transfers/to-sub-agent', 'transfers/between-siblings'];
  expect(unreachedBy([using('a', some), using('a', all)], [], ['a', 'a'])).toEqual([]);
  expect(unreachedBy([using('a', some), using('b', all)], [], ['a', 'b'])).toEqual([
    { pair: { id: 'a', name: 'desk' }, parts: [{ agent: 'repairs' }] },
  ]);
});

test('runs without outlines claim nothing', () => {
  const { py, js } = recorded('core/plain-chat');
  const voted = votedRuns('core/plain-chat', { py: { ...py, outline: undefined }, js: { ...js, outline: undefined } });
  expect(unreachedBy([{ ...voted, pair: { id: 'a', name: 'a' } }], [], ['a'])).toBeUndefined();
});
