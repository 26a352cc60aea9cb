import { asText, type Json, sameJson } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { eventWith, isWithin, sameData, savedSteps } from '../../harness/known/evidence.ts';
import { quotesAny } from '../../harness/known/parted-texts.ts';
import { drop, type Edit, leadsTo, partsThatHold, type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { PyJs, TurnView, View } from '../../harness/known/view.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { HistoryItem, Step } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: (view) => [
    ...view.steps
      .filter((pair) => creditedDifferently(pair) || isErrorAfterTransfer(view, pair))
      .map(({ py, js }) => set(js, { author: py.author })),
    ...dropEchoes(view),
  ],
  fixedParts({ steps, turns, traces }) {
    const outputs = steps.filter(
      ({ py }) =>
        py.kind === 'output' &&
        typeof py.value === 'string' &&
        py.value !== '' &&
        memberOf(traces.py.outline, py.author)?.kind !== 'llm' &&
        nodeNames(py.node).at(-1) !== py.author,
    );
    const hasText = ({ js }: PyJs<Step>) =>
      turns.some((turn) => turn.index === js.position.turn && holds(eventWith(turn.js, js), 'text'));
    // An event that a node builds itself never gets the text.
    const returned = outputs.filter(({ js }) => {
      const node = memberOf(traces.js.outline, nodeNames(js.node).at(-1));
      return node?.kind === 'function' && !node.makesEvents;
    });
    return partsThatHold({
      'the author': outputs.length > 0 && outputs.every(({ py, js }) => py.author === js.author),
      'the added text': returned.length > 0 && !returned.some(hasText),
    });
  },
};

/** Where adk-python has saved no session, only adk-js's histories show the added text. */
export const cause: Cause = {
  occurrences: ({ requests, traces: { py, js } }) => {
    const outputs = py.hasSession
      ? []
      : js.turns
          .flatMap(savedSteps)
          .filter(({ kind, author }) => kind === 'output' && memberOf(js.outline, author)?.kind === 'function');
    const isEcho = ({ kind, speaker, value }: HistoryItem, next: HistoryItem | undefined) =>
      kind === 'text' &&
      (js.hasSession || py.hasSession
        ? outputs.some((output) => output.author === speaker && sameData(output.value, value))
        : // Without either session, the output shows at most as the next node's input. A node that builds no events has no other text.
          memberOf(js.outline, speaker)?.kind === 'function' &&
          (!memberOf(js.outline, speaker)?.makesEvents ||
            (next?.speaker === undefined && sameData(next?.value, value))));
    const echoes = requests.flatMap(({ only, js: { history } }) =>
      only.js.filter((item) => isEcho(item, history[history.indexOf(item) + 1])),
    );
    return [{ affects: 'value', explains: echoes }];
  },
};

/** adk-python credits a node's failure to the agent that ran last inside it. */
const isErrorAfterTransfer = ({ traces }: View, { py, js }: PyJs<Step>): boolean =>
  py.kind === 'error' &&
  py.author !== js.author &&
  nodeNames(js.node).at(-1) === js.author &&
  isWithin(traces.py.outline, py.author, js.author);

function creditedDifferently({ py, js }: PyJs<Step>): boolean {
  return (
    py.author !== js.author &&
    nodeNames(js.node).at(-1) === js.author &&
    nodeNames(py.node).slice(0, -1).includes(py.author)
  );
}

/** adk-js also writes a function node's output as text. Text that says anything else is not this difference. */
function dropEchoes({ turns, traces, requests }: View): Edit[] {
  const added = turns.flatMap(echoesIn);
  // A history joins the texts of one node.
  const quoted = requests.flatMap(({ only }) =>
    only.js.filter((item) => memberOf(traces.js.outline, item.speaker)?.kind === 'function' && quotesAny(item, added)),
  );
  return added.length > 0 ? [...added.map(drop), leadsTo({ affects: 'value', explains: quoted })] : [];
}

function echoesIn({ js, only }: TurnView): Step[] {
  const outputs = new Map(js.steps.filter(({ kind }) => kind === 'output').map((step) => [step.event, step.value]));
  return only.js.filter(
    (step) =>
      step.kind === 'text' &&
      !step.outside &&
      step.role === 'model' &&
      outputs.has(step.event) &&
      echoes(step, outputs.get(step.event)),
  );
}

function echoes({ value, pieces = [asText(value)] }: Step, output: Json | undefined): boolean {
  const renders = (text: string | undefined, data: Json | undefined) =>
    text === data || sameJson(tryParseJson(text ?? ''), data);
  if (renders(asText(value), output)) return true;
  const items = Array.isArray(output) ? output.filter((item) => item !== '') : [];
  return items.length === pieces.length && items.every((item, index) => renders(pieces[index], item));
}
