import type { Change } from '../../compare/changes.ts';
import { isStructural } from '../../compare/difference.ts';
import { asObject, type JsonObject } from '../../core/json.ts';
import { ancestorsOf, type Member, memberOf, type Outline } from '../../core/outline.ts';
import { type Both, both, SIDES } from '../../core/sides.ts';
import { isBuiltIn } from '../../trace/framework.ts';
import { declarationOf } from '../../trace/requests/requests.ts';
import { UNPLACED } from '../../trace/steps.ts';
import type { Trace } from '../../trace/trace.ts';
import { explainDifferences } from '../explain.ts';
import type { Pairing } from '../pairing.ts';

const REQUEST = '/turns/0/requests/0';

/**
 * Where one agent's model and its tools' declarations differ. They are compared as a request that the agent could have
 * sent, so that exactly what the recognisers would even out in a run does not count here.
 */
export function requestChanges(
  name: string,
  members: Both<Member>,
  outlines: Both<Outline>,
  pairing: Pairing,
): Change[] {
  if (SIDES.some((side) => members[side].kind !== 'llm')) return [];
  const shared = Object.keys(members.reference.tools).filter(
    (tool) =>
      SIDES.every((side) => members[side].tools[tool]?.declaration) &&
      !isBuiltIn(tool, outlines.reference, outlines.candidate),
  );
  const traces = both((side) => {
    const declared = shared.map((tool) => [tool, declarationOf(asObject(members[side].tools[tool]?.declaration))[1]]);
    return traceOf(name, outlines[side], Object.fromEntries(declared));
  });
  return explainDifferences(traces, pairing, 'exact')
    .filter((difference) => isStructural(difference) && !difference.recognised && difference.path.startsWith(REQUEST))
    .map(({ path, reference, candidate }) => ({
      // A tool's own pointer stands for its description.
      pointer: path.slice(REQUEST.length).replace(/^(\/tools\/[^/]+)\/description$/, '$1'),
      reference,
      candidate,
    }));
}

function traceOf(agent: string, outline: Outline, tools: JsonObject): Trace {
  const named = [agent, ...ancestorsOf(outline, agent)].map((name) => memberOf(outline, name)?.model).find(Boolean);
  return {
    outline,
    hasSession: false,
    turns: [{ outcome: 'completed', steps: [], eventCount: 0, position: UNPLACED }],
    requests: [
      {
        turn: 0,
        agent,
        model: named?.replace(/^models\//, '') ?? '(the default)',
        instruction: { text: '', name: agent },
        wording: '',
        tools,
        config: {},
        history: [],
        status: 200,
        streaming: false,
        chunks: [],
        position: UNPLACED,
      },
    ],
  };
}
