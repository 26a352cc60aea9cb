import { plural } from '../core/lists.ts';
import type { Results } from '../verdict/results.ts';
import type { Part, Unreached } from '../verdict/unreached/parts.ts';

export interface UnreachedNote {
  heading: string;
  /** One for each pair of agents. */
  lines: string[];
}

/** What no case reached, in the words of every format. Absent for results that do not say. */
export function unreachedNoteOf(results: Results, pairs = results.unreached): UnreachedNote | undefined {
  if (!pairs) return undefined;
  const { cases, earlier, notRun, leftOut = [] } = results;
  const isPartial = notRun.length + leftOut.length > 0 || [...cases, ...earlier.cases].some((each) => !each.coverage);
  const finding = pairs.length > 0 ? `No case reached ${countOfParts(pairs)}.` : 'Every agent and tool was reached.';
  return {
    heading: finding + (isPartial ? ' This covers only the cases that have a result.' : ''),
    lines: pairs.map((each) => `${labelOf(each)}: ${listOfParts(each)}`),
  };
}

function labelOf({ pair, earlier, withoutResult }: Unreached): string {
  const notes = [earlier && 'earlier', withoutResult && `${plural(withoutResult, 'case')} without a result`].filter(
    Boolean,
  );
  return notes.length > 0 ? `${pair.name} (${notes.join(', ')})` : pair.name;
}

/** Such as "1 agent and 2 tools". */
export function countOfParts(pairs: Unreached[]): string {
  const parts = pairs.flatMap((each) => each.parts);
  const tools = parts.filter(({ tool }) => tool !== undefined).length;
  const agents = parts.length - tools;
  return [agents > 0 && plural(agents, 'agent'), tools > 0 && plural(tools, 'tool')].filter(Boolean).join(' and ');
}

export const listOfParts = ({ parts }: Unreached): string => parts.map(nameOf).join(', ');

const nameOf = ({ agent, tool }: Part): string => (tool === undefined ? `agent ${agent}` : `tool ${tool} of ${agent}`);
