import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { traceSession } from '../../harness/trace/build.ts';
import { folderWith, parity } from '../support/command.ts';
import { runDifferences, unexplained } from '../support/sessions.ts';

// Each row puts a real fault where a recogniser is at work: [case, side, text in its raw files, replacement].
const FAULTS = [
  ['context/empty-memory', 'candidate', '"memories":[]', '"memories":[1]'],
  ['core/artifacts', 'candidate', '[\\"note.txt\\",', '['],
  ['patterns/object-through-state', 'candidate', 'this: {\\"topping\\":\\"olives', 'this: {\\"topping\\":\\"ham'],
  ['tools/output-schema-with-tools', 'candidate', '{\\"euros\\":240}', '{\\"euros\\":24}'],
  ['tools/object-arguments', 'candidate', '"required":["name"]', '"required":["name","phone"]'],
  ['transfers/to-sub-agent', 'reference', '"enum":["billing",', '"enum":['],
  [
    'workflows/agent-nodes',
    'candidate',
    '"contents":[{"parts":[{"text":"Bonjour',
    '"contents":[{"parts":[{"text":"Salut',
  ],
  ['workflows/self-loop', 'candidate', '"path":"countdown.launch"', '"path":"countdown.launch@2"'],
  ['workflows/nested', 'candidate', '"author":"test_sound"', '"author":"build_stage"'],
];

const out = folderWith();
beforeAll(() => parity(['run', '--repeats', '1', ...FAULTS.flatMap(([id]) => ['--filter', id])], out));

function observation(id, side, edit = (text) => text) {
  const load = (name) =>
    JSON.parse(
      edit(JSON.stringify(JSON.parse(readFileSync(join(out, 'runs/cases', id, 'repeat-1', side, name), 'utf8')))),
    );
  const session = load('session.json');
  const turns = traceSession(session).turns.map(() => ({ outcome: 'completed' }));
  return { via: 'run', session, turns, modelCalls: load('model-requests.json'), peerCalls: [] };
}

test.each(FAULTS)('in %s, a fault of the %s is found behind what is recognised', (id, side, from, to) => {
  const compare = (edit) =>
    unexplained(
      runDifferences(
        ...['reference', 'candidate'].map((each) => observation(id, each, each === side ? edit : undefined)),
        true,
      ),
    );
  expect(compare(undefined)).toEqual([]);
  expect(compare((text) => text.replaceAll(from, to))).not.toEqual([]);
});
