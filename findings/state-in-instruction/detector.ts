import { isObject, type Json } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import { escapeRegExp } from '../../harness/core/lists.ts';
import { memberOf } from '../../harness/core/outline.ts';
import { sameLines, withoutIndentation } from '../../harness/core/white-space.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { fillsOf } from '../../harness/known/templates.ts';
import { savesNoSteps } from '../../harness/known/tools-around.ts';

export const recogniser: Recogniser = {
  edits({ requests, traces }) {
    const differing = requests.filter(({ py, js }) => {
      // One template means that the framework wrote whatever differs. An instruction that is a function cannot say.
      const [ours, theirs] = [memberOf(traces.py.outline, py.agent), memberOf(traces.js.outline, js.agent)].map(
        (agent) => agent && withoutIndentation(agent.instruction),
      );
      return (
        !sameLines(py.instruction.text, js.instruction.text) &&
        (ours === theirs || ours === undefined || theirs === undefined)
      );
    });
    if (differing.length === 0) return [];
    const written = traces.js.turns.flatMap(({ steps }) =>
      steps.filter(({ kind }) => kind === 'state').map(({ value }) => value),
    );
    // A `temp:` key is in no session, and nor is what a tool's agent overwrites. So the value is read from where the template has put it.
    const temporary = differing.flatMap(({ js }) => {
      const template = memberOf(traces.js.outline, js.agent)?.instruction ?? '';
      return template.includes('{temp:') || savesNoSteps(traces.js, js.agent)
        ? fillsOf(template, js.instruction.text).flatMap((fill) => [tryParseJson(fill) ?? null])
        : [];
    });
    const values = [...written, ...temporary, ...Object.values(traces.js.state ?? {})].filter(
      (value) => typeof value !== 'string' && value !== null,
    );
    const spellings = values
      .map((value) => [pythonSpellings(value), JSON.stringify(value)] as const)
      .sort(([, a], [, b]) => b.length - a.length);
    const asJson = (text: string) =>
      spellings.reduce((result, [pattern, json]) => result.replace(new RegExp(pattern, 'g'), () => json), text);
    return differing
      .filter(({ py, js }) => sameLines(asJson(py.instruction.text), asJson(js.instruction.text)))
      .map(({ py, js }) => set(py, { instruction: { ...py.instruction, text: js.instruction.text } }));
  },
};

/** A pattern for what Python's `repr` makes of a value. JSON does not say whether a whole number was a float. */
function pythonSpellings(value: Json | undefined): string {
  if (Array.isArray(value)) return `\\[${value.map(pythonSpellings).join(', ')}\\]`;
  if (isObject(value)) {
    const entries = Object.entries(value).map(([key, item]) => `${pythonSpellings(key)}: ${pythonSpellings(item)}`);
    return `\\{${entries.join(', ')}\\}`;
  }
  if (Number.isInteger(value)) return `(?<![\\d.])${value}(?:\\.0)?(?!\\d|\\.\\d)`;
  return escapeRegExp(scalarRepr(value));
}

function scalarRepr(value: string | number | boolean | null | undefined): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value !== 'string') return String(value ?? 'None');
  if (value.includes("'") && !value.includes('"')) return JSON.stringify(value);
  return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}
