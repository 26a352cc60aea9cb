import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { maskedByVariation } from '../../harness/volatile/by-variation.ts';
import { differences, edited, observed, partsOf, saved, unexplained } from '../support/sessions.ts';

const withState = (state) =>
  edited(saved('plain-chat'), ({ events }) => {
    events.at(-1).actions = { stateDelta: state };
  });
const [{ timestamp }] = saved('plain-chat').events;
const at = (seconds) => new Date((timestamp + seconds) * 1000).toISOString();
const between = (a, b) => unexplained(differences(a, b)).map(({ path }) => path.split('/').at(-1));

test("diff masks new UUIDs and the session's own time, and nothing else", () => {
  const made = (seconds) => withState({ id: randomUUID(), at: at(seconds) });
  expect(between(made(0), made(0.001))).toEqual([]);
  expect(between(made(0), made(3600))).toEqual(['at']);
  expect(between(made(0), withState({ id: 'none', at: at(0) }))).toEqual(['id']);
});

test('a UUID that the user typed is compared', () => {
  const typed = () =>
    edited(saved('plain-chat'), ({ events }) => {
      events[0].content.parts[0].text = `Cancel ${randomUUID()}`;
    });
  expect(between(typed(), typed())).toEqual(['text']);
});

const saying = (text, author) =>
  edited(observed('plain-chat'), ({ session }) => {
    Object.assign(session.events.at(-1), { content: { parts: [{ text }] } }, author && { author });
  });
const maskedTexts = (runs, sparesFlukes = false) =>
  maskedByVariation(runs, sparesFlukes).map(({ session }) => partsOf(session, 'text').at(-1));

test('words between two values of varying length are kept', () => {
  const texts = ['Ask Jo at desk 4 for tea', 'Ask Ann Lee at desk 4 for hot milk', 'Ask Al at desk 4 for soup'];
  expect(maskedTexts(texts.map((text) => saying(text)))[0]).toBe('Ask ‹varying text#1› at desk 4 for ‹varying text#2›');
});

test('a value that one run alone has can be left to the vote', () => {
  const runs = ['a', 'a', 'b'].map((text) => saying(text));
  expect(maskedTexts(runs, true)).toEqual(['a', 'a', 'b']);
  expect(maskedTexts(runs, false)).toEqual(Array(3).fill('‹varying text#1›'));
});

test('runs that took different courses are not held against each other', () => {
  expect(maskedTexts([saying('a', 'clerk'), saying('b', 'porter')])).toEqual(['a', 'b']);
});
