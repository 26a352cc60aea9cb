// Fills in an instruction as adk-js does, so that a detector can tell what became of each placeholder.

import type { JsonObject } from '../core/json.ts';
import { escapeRegExp } from '../core/lists.ts';
import { memberOf } from '../core/outline.ts';
import { withoutIndentation } from '../core/white-space.ts';
import { isStateWrite } from '../trace/steps.ts';
import type { Trace } from '../trace/trace.ts';
import { type Edit, set } from './recogniser.ts';
import { isUnsaved } from './tools-around.ts';
import type { PyJs, View } from './view.ts';

/** Two things that only adk-js does. */
interface Habits {
  fillsEscaped: boolean;
  writesNull: boolean;
}

const PLACEHOLDER = /([$\\]?)\{+\s*((?:app:|user:|temp:)?[A-Za-z_]\w*)(\??)\s*\}+/g;

/** The keys of the placeholders that stand after a dollar sign or a backslash. */
export const escapedKeysOf = (template: string): string[] =>
  [...template.matchAll(PLACEHOLDER)].flatMap(([, mark, key = '']) => (mark ? [key] : []));

const keysOf = (template: string): string[] => [...template.matchAll(PLACEHOLDER)].map(([, , key = '']) => key);

function filled(template: string, state: JsonObject, { fillsEscaped, writesNull }: Habits): string {
  const text = template.replaceAll(PLACEHOLDER, (written, mark: string, key: string) => {
    if (mark && !fillsEscaped) return written;
    const value = Object.hasOwn(state, key) ? state[key] : '';
    if (value === null && !writesNull) return mark;
    return mark + (typeof value === 'string' ? value : JSON.stringify(value));
  });
  return withoutIndentation(text);
}

export const isFilledFrom = (template: string, state: JsonObject, text: string): boolean =>
  template !== '' &&
  withoutIndentation(text).includes(filled(template, state, { fillsEscaped: false, writesNull: false }));

export function statesOf({ initialState = {}, turns }: Trace): JsonObject[] {
  const states = [initialState];
  for (const { name, value } of turns.flatMap(({ steps }) => steps.filter(isStateWrite)))
    states.push({ ...states.at(-1), [name]: value });
  return states;
}

/** The instruction that an agent has on both sides. */
export function sharedTemplate({ traces }: View, agent: string | undefined): string | undefined {
  const [ours, theirs] = [traces.py, traces.js].map(({ outline }) => memberOf(outline, agent)?.instruction);
  return ours && theirs && withoutIndentation(ours) === withoutIndentation(theirs) ? theirs : undefined;
}

/** Gives adk-js's requests the instruction that they would have without a habit, where their text shows it. */
export function withoutHabit(view: View, habit: keyof Habits): Edit[] {
  const differing = view.requests.filter(({ py, js }) => py.instruction.text !== js.instruction.text);
  const states = differing.length > 0 ? statesOf(view.traces.js) : [];
  return differing.flatMap(({ py, js }) => {
    const template = sharedTemplate(view, js.agent) ?? '';
    const [ours, theirs] = [withoutIndentation(py.instruction.text), withoutIndentation(js.instruction.text)];
    // No session holds a `temp:` key, nor what an agent inside a tool overwrites.
    const fills = fillsOf(template, js.instruction.text);
    const unsaved = keysOf(template).flatMap((key, index) =>
      key.startsWith('temp:') || isUnsaved(view, js.agent)
        ? [[key, fills[index] === 'null' ? null : (fills[index] ?? '')]]
        : [],
    );
    for (const state of [...states, ...states.map((each) => ({ ...each, ...Object.fromEntries(unsaved) }))]) {
      // The other habit may have been evened out already.
      for (const other of [true, false]) {
        const habits = { fillsEscaped: other, writesNull: other };
        const sent = filled(template, state, { ...habits, [habit]: true });
        const meant = filled(template, state, { ...habits, [habit]: false });
        if (sent !== meant && theirs.includes(sent) && !ours.includes(sent))
          return [set(js, { instruction: { ...js.instruction, text: theirs.replace(sent, () => meant) } })];
      }
    }
    return [];
  });
}

/** What stands in a text for each placeholder of its template. Empty when the rest of it is not the template's. */
export const fillsOf = (template: string, text: string): string[] => matchOf(template, text)?.slice(1) ?? [];

function matchOf(template: string, text: string): RegExpExecArray | null {
  const around = withoutIndentation(template).replaceAll(PLACEHOLDER, '\0').split('\0');
  return new RegExp(`${around.map(escapeRegExp).join('(.*?)')}$`, 's').exec(withoutIndentation(text));
}

/** Whether two texts from one template differ only where it names these keys, and what the sides have there fits. */
export function differsOnlyAt(
  named: string | string[],
  template: string,
  texts: PyJs<string>,
  fits: (ours: string, theirs: string, key: string) => boolean,
): boolean {
  const keys = keysOf(template);
  const [ours, theirs] = [fillsOf(template, texts.py), fillsOf(template, texts.js)];
  const [ourLead, theirLead] = [texts.py, texts.js].map((text) =>
    withoutIndentation(text).slice(0, matchOf(template, text)?.index),
  );
  return (
    ourLead === theirLead &&
    ours.some((fill, index) => fill !== theirs[index]) &&
    theirs.length > 0 &&
    keys.every(
      (key, index) =>
        ours[index] === theirs[index] ||
        ([named].flat().includes(key) && fits(ours[index] ?? '', theirs[index] ?? '', key)),
    )
  );
}
