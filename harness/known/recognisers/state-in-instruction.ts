import { isObject, type Json } from '../../core/json.ts';
import { type Recogniser, set } from '../recogniser.ts';

export const stateInInstruction: Recogniser = {
  id: 'state-in-instruction',
  edits({ requests, traces }) {
    const differing = requests.filter(({ py, js }) => py.instruction.text !== js.instruction.text);
    if (differing.length === 0) return [];
    const written = traces.js.turns.flatMap(({ steps }) =>
      steps.filter(({ kind }) => kind === 'state').map(({ value }) => value),
    );
    const values = [...written, ...Object.values(traces.js.state ?? {})].filter(
      (value) => typeof value === 'boolean' || (typeof value === 'object' && value !== null),
    );
    const spellings = values
      .map((value) => [pythonRepr(value), JSON.stringify(value)] as const)
      .sort(([a], [b]) => b.length - a.length);
    const asJson = (text: string) =>
      spellings.reduce((result, [repr, json]) => result.replaceAll(repr, () => json), text);
    return differing
      .filter(({ py, js }) => asJson(py.instruction.text) === asJson(js.instruction.text))
      .map(({ py, js }) => set(py, { instruction: { ...py.instruction, text: js.instruction.text } }));
  },
};

function pythonRepr(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(pythonRepr).join(', ')}]`;
  if (isObject(value))
    return `{${Object.entries(value)
      .map(([key, item]) => `${pythonRepr(key)}: ${pythonRepr(item)}`)
      .join(', ')}}`;
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value !== 'string') return String(value ?? 'None');
  if (value.includes("'") && !value.includes('"')) return JSON.stringify(value);
  return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}
