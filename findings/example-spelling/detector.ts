import { isObject, sameJson } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

const MARK = '<EXAMPLES>';
const CALL = /^\w+\(.*\)$/;

export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests.flatMap(({ py, js }) => {
      const [ours, theirs] = [py.instruction.text.split('\n'), js.instruction.text.split('\n')];
      const [first, last] = [theirs.indexOf(MARK), theirs.lastIndexOf(MARK)];
      const lines = theirs.map((line, index) => (first < index && index < last ? respelt(line, ours[index]) : line));
      const text = lines.join('\n');
      return text === js.instruction.text ? [] : set(js, { instruction: { ...js.instruction, text } });
    }),
};

/** A line of adk-js's examples, with those of Python's spellings that the line at its place has. */
function respelt(line: string, onPy = ''): string {
  if (/^```tool_(code|outputs)$/.test(line) && onPy === '```') return onPy;
  const result = tryParseJson(line);
  if (isObject(result) && 'response' in result && sameJson(result, tryParseJson(onPy))) return onPy;
  if (!CALL.test(line)) return line;
  return line.replaceAll(/(\w+=)(true|false)(?=[,)])/g, (argument, name, flag) => {
    const spelt = name + (flag === 'true' ? 'True' : 'False');
    return onPy.includes(spelt) ? spelt : argument;
  });
}
