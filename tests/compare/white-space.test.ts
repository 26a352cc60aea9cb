import { expect, test } from 'vitest';
import { isRewrapped } from '../../harness/compare/rewrapped.ts';
import { inOutline, inRequests } from '../support/faults.ts';
import { judged, newPaths, recorded } from '../support/recorded.ts';
import { runDifferences, structural } from '../support/sessions.ts';

const escaped = (text) => JSON.stringify(text).slice(1, -1);

/** As if each side's source held its own text in place of `original`. */
function withTexts(id, original, texts) {
  const runs = recorded(id);
  for (const [side, text] of Object.entries(texts))
    runs[side] = inOutline(original, escaped(text))(inRequests(original, escaped(text))(runs[side]));
  return judged(id, runs, { expect: {} });
}

const PROMPTS = [
  ['a lone agent', 'core/plain-chat', 'Welcome the visitor'],
  ['a sub-agent', 'transfers/to-sub-agent', 'Answer questions'],
  ['an agent that is shown an object from the state', 'patterns/object-through-state', 'Cook this'],
];
const INDENTED = '\n    Be brief.  \n      - Be kind.\n    Go on';

test.each(PROMPTS)('indentation is cosmetic in the prompt of %s', (_what, id, original) => {
  const result = withTexts(id, original, { py: INDENTED, js: 'Be brief.\n- Be kind.\nGo on' });
  expect(newPaths(result)).toEqual([]);
  expect(result.verdict).toBe(judged(id).verdict);
});

test.each(PROMPTS)('a changed word or a lost line break counts in the indented prompt of %s', (_what, id, original) => {
  for (const js of ['Be brief.\n- Be rude.\nGo on', 'Be brief. - Be kind.\nGo on'])
    expect(newPaths(withTexts(id, original, { py: INDENTED, js }))).toEqual([
      expect.stringMatching(/\/instruction\/text$/),
    ]);
});

test('indentation is still shown', () => {
  const { differences } = withTexts('core/plain-chat', 'Welcome', { py: 'Smile.\n  Welcome', js: 'Smile.\nWelcome' });
  expect(differences).toContainEqual(
    expect.objectContaining({ severity: 'cosmetic', path: '/turns/0/requests/0/instruction/text' }),
  );
});

test('beside a static instruction, where the prompt is sent as a message, the same holds', () => {
  const { py } = recorded('context/static-instruction');
  const saying = (text) => inRequests('It is move', escaped(text))(py);
  const against = (text) => structural(runDifferences(saying('Look.\n    Move'), saying(text)));
  expect(against('Look.\nMove')).toEqual([]);
  expect(against('Wait.\nMove')).not.toEqual([]);
});

test.each([
  ['a tool', 'core/typed-agent-tool', 'Looks up the', '/tools/tides/description'],
  ['an agent', 'transfers/to-sub-agent', 'Greets', '/instruction/description'],
])('the description of %s may be wrapped otherwise, but not reworded', (_what, id, original, path) => {
  const py = 'Knows\n    the';
  expect(newPaths(withTexts(id, original, { py, js: 'Knows the' }))).toEqual([]);
  expect(newPaths(withTexts(id, original, { py, js: 'Hides the' }))).toContain(`/turns/0/requests/0${path}`);
});

test.each([
  ['/t/parameters/properties/note/description', true],
  ['/t/parameters/properties/default/description', true],
  ['/t/parameters/properties/note/default/description', false],
  ['/t/parameters/properties/note/pattern', false],
])('white space at %s is wrapping: %s', (pointer, expected) => {
  expect(isRewrapped({ pointer, reference: 'a  b', candidate: 'a b' })).toBe(expected);
});
