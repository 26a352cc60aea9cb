import { asText, isObject, type Json } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import { ancestorsOf, literalsIn } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { hasFailed, isNode, lacksHistory, sameData, savedSteps } from '../../harness/known/evidence.ts';
import { itemsPartedBy, quotesAny } from '../../harness/known/parted-texts.ts';
import { drop, leadsTo, type Recogniser } from '../../harness/known/recogniser.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { HistoryItem, RequestTrace, Step, Trace } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits({ turns, traces, requests }) {
    let handedOn: Set<Json> | undefined;
    // adk-python saves no input to compare with. But text for a node of the root workflow can only have come along an
    // edge, whereas data may have passed through a schema, and code may give a deeper node anything.
    const isPossible = ({ kind, value, pieces = [] }: Step, node: string) => {
      if (nodeNames(node).length > 2 || tryParseJson(asText(value)) !== undefined) return true;
      handedOn ??= textsHandedOn(traces.js);
      const isHandedOn = (text: Json) => handedOn?.has(text);
      if (literalsIn(traces.js.outline).includes(asText(value))) return true;
      return isHandedOn(kind === 'empty' ? '' : value) || (pieces.length > 1 && pieces.every(isHandedOn));
    };
    const inputs = turns.flatMap(({ js, only }) => {
      const lone = new Set(only.js);
      // Walking backwards, each branch's next node is known by the time that its input is reached.
      const nextNode = new Map<string, string>();
      return js.steps.toReversed().flatMap((step) => {
        if (step.author !== 'user') nextNode.set(step.branch, step.node);
        // The answer to a request past the end of the script is not traced.
        const node =
          nextNode.get(step.branch) ||
          (unscriptedNodeAfter(traces.js, step) ?? (hasFailed(js) || holds(js.steps, 'error') ? step.branch : ''));
        const isInput =
          step.author === 'user' && (step.kind === 'text' || step.kind === 'empty') && step.event > 0 && lone.has(step);
        return isInput && node && isPossible(step, node) ? [step] : [];
      });
    });
    if (inputs.length === 0) return [];
    const parted = requests.flatMap(({ js, only, pairs }) =>
      itemsPartedBy(
        only.js.filter((item) => quotesAny(item, inputs)),
        js.history,
        pairs.map((pair) => ({ whole: pair.py, piece: pair.js })),
      ),
    );
    return [...inputs.map(drop), leadsTo({ affects: 'value', explains: parted })];
  },
};

/** Where adk-python has saved no session, only adk-js's histories show these messages. */
export const cause: Cause = {
  occurrences: ({ requests, traces: { py, js } }) => {
    const inputs = py.hasSession
      ? []
      : js.turns
          .flatMap(savedSteps)
          .filter(({ author, kind, event }) => author === 'user' && kind === 'text' && event > 0);
    return [
      {
        affects: 'value',
        explains: requests.flatMap(({ js: request, only }) =>
          lacksHistory(js, request.agent)
            ? []
            : only.js.filter(
                (item) =>
                  item.role === 'user' &&
                  !item.speaker &&
                  (quotesAny(item, inputs) || (!py.hasSession && !js.hasSession && leadsToNode(py, request, item))),
              ),
        ),
      },
    ];
  },
};

/** Without either session: an agent node speaks next, and the input repeats the message before it or is what adk-python has shown that node. */
function leadsToNode({ outline, requests }: Trace, { history }: RequestTrace, item: HistoryItem): boolean {
  const [before, next] = [-1, 1].map((offset) => history[history.indexOf(item) + offset]);
  const shown = requests.filter(({ agent }) => agent === next?.speaker).map((request) => request.history[0]);
  return (
    outline !== undefined &&
    isNode(outline, next?.speaker ?? '') &&
    [before, ...shown].some((each) => sameData(each?.value, item.value))
  );
}

function unscriptedNodeAfter({ requests, outline }: Trace, { position }: Step): string | undefined {
  const request = requests.find(
    (each) => each.reply === undefined && each.turn === position.turn && each.position.step > position.step,
  );
  const agent = request?.agent ?? '';
  return outline && isNode(outline, agent) ? [...ancestorsOf(outline, agent).reverse(), agent].join('/') : undefined;
}

/** Every text within the user's messages and answers, and within what nodes produced. */
function textsHandedOn({ turns }: Trace): Set<Json> {
  const leaves = (value: Json | undefined): string[] =>
    Array.isArray(value) || isObject(value)
      ? Object.values(value).flatMap(leaves)
      : typeof value === 'string'
        ? [value]
        : [];
  const sources = turns.flatMap(({ steps }) => steps.filter(({ author, event }) => author !== 'user' || event === 0));
  return new Set(sources.flatMap(({ value, pieces = [] }) => [...leaves(value), ...pieces]));
}
