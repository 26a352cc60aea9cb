import { expect, test } from 'vitest';
import { changing } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';

const CASE = 'tools/documented-arguments';

const declaring = (description, minutes) =>
  changing(({ modelCalls }) => {
    for (const { request } of modelCalls) {
      const tool = request.tools[0].functionDeclarations.find(({ name }) => name === 'set_timer');
      tool.description = description;
      if (tool.parameters?.properties) tool.parameters.properties.minutes.description = minutes;
    }
  });

function newIn(docstring, minutes, description = 'Sets it.') {
  const { py, js } = recorded(CASE);
  const result = judged(CASE, { py: declaring(docstring)(py), js: declaring(description, minutes)(js) });
  return newPaths(result).map((path) => path.replace('/turns/0/requests/0/tools/set_timer', ''));
}

const AT_PARAMETER = '/parameters/properties/minutes/description';

test('three tools in three styles are one finding', () => {
  expect(judged(CASE)).toMatchObject({ verdict: 'known', findings: [{ id: 'documented-arguments', accepted: true }] });
});

test.each([
  'Args:\n    minutes: How long.',
  'Args:\n    minutes (int, optional): How\n        long.',
  'Arguments:\n  minutes (Optional[int]):\n    How long.',
  'Args:\n    minutes: How\n    long.\n    tool_context: The context.',
  'Parameters\n----------\nminutes : int\n    How long.',
  ':param int minutes: How long.',
])('%j is the same as its words in describe(), and as no others', (section) => {
  const docstring = `Sets it.\n\n${section}`;
  expect(newIn(docstring, 'How long.')).toEqual([]);
  expect(newIn(docstring, 'How loud.')).toEqual([AT_PARAMETER]);
  expect(newIn(docstring, undefined)).toEqual([AT_PARAMETER]);
});

test.each([
  ['what it returns', 'Returns:\n    The time left.'],
  ['an argument that it does not have', '    sound: Which bell.'],
  ['a remark after the list', '\nNever set it twice.'],
])('a docstring that also gives %s differs from a description that does not', (_what, rest) => {
  expect(newIn(`Sets it.\n\nArgs:\n    minutes: How long.\n${rest}`, 'How long.')).toEqual(['/description']);
});

test('a port may copy the whole docstring, unless describe() then says something else', () => {
  const docstring = 'Sets it.\n\nArgs:\n    minutes: How long.';
  expect(newIn(docstring, undefined, docstring)).toEqual([]);
  expect(newIn(docstring, 'How long.', docstring)).toEqual([]);
  expect(newIn(docstring, 'In seconds.', docstring)).toEqual([AT_PARAMETER]);
});
