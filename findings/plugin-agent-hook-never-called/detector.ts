import { asText } from '../../harness/core/json.ts';
import type { Outline, Plugin } from '../../harness/core/outline.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import {
  bothDeclare,
  eventWith,
  failureWith,
  loneInEvent,
  requestBehind,
  requestsIn,
} from '../../harness/known/evidence.ts';
import { isMadeOf } from '../../harness/known/parted-texts.ts';
import { holdsLiteralOf, isPluginsWrite, requestsSparedBy } from '../../harness/known/plugins.ts';
import type { TurnView, View } from '../../harness/known/view.ts';
import { isAside } from '../../harness/trace/steps.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences(view) {
    const plugins = withAgentHooks(view.traces.py.outline);
    // Under `adk run` no hook of a plugin is called, which is another finding.
    if (view.traces.js.via === 'run' || !bothDeclare(view, (outline) => withAgentHooks(outline).length > 0)) return [];
    const shown = view.turns.flatMap((turn) =>
      [...turn.only.py, ...replacedTexts(view, turn)].flatMap((step): Occurrence[] => {
        if (holdsLiteralOf(plugins, { reference: step.pieces?.slice(1) }))
          return [{ affects: 'branch', explains: [step] }];
        const event = step.outside ? [] : eventWith(turn.py, step);
        if (
          holds(event, 'call', 'result') ||
          (holds(event, 'output') && (memberOf(view.traces.py.outline, step.author)?.kind ?? 'llm') !== 'llm') ||
          (requestBehind(view.traces.py, step)?.position.step === event[0]?.position.step &&
            !holdsLiteralOf(plugins, { reference: step.pieces?.slice(0, -1) }))
        )
          return [];
        if (step.kind === 'text')
          return holdsLiteralOf(plugins, { reference: step.value })
            ? [
                {
                  affects: 'branch',
                  explains: [
                    step,
                    ...besideCounterpart(turn, step),
                    ...loneInEvent(turn.only.py, step).filter(({ value }) => value === step.value),
                  ],
                },
              ]
            : [];
        return isPluginsWrite(view, turn, step, plugins) ? [{ affects: 'value', explains: [step] }] : [];
      }),
    );
    // The hook's words may break a node's output schema, and are then saved nowhere.
    const refused = view.turns.flatMap((turn): Occurrence[] => {
      const explains = failureWith(
        turn.py,
        (words) => /input_value=/.test(words) && holdsLiteralOf(plugins, { reference: words }),
      );
      const after = turn.pairs.findLast(({ py }) => !py.outside && py.kind !== 'error' && !isAside(py));
      return explains.length > 0 ? [{ affects: 'run', explains, after }] : [];
    });
    return [...shown, ...refused, ...view.turns.flatMap((turn) => requestsSparedBy(plugins, view, turn))];
  },
  symptoms: ({ outline }, runtime) =>
    runtime === 'js' && withAgentHooks(outline).length > 0
      ? [{ turn: 0, rules: ['state'], keys: withAgentHooks(outline).flatMap(({ literals }) => literals) }]
      : [],
};

/** A hook that answers in an agent's place pairs up with the reply that adk-js gets from the model. */
const replacedTexts = ({ traces }: View, { pairs, only }: TurnView): Step[] =>
  pairs
    .filter(
      ({ py, js }) =>
        py.kind === 'text' &&
        py.value !== js.value &&
        (isMadeOf(asText(js.value), py.pieces ?? []) ||
          isModelsReply(traces.js, js) ||
          !asks(traces.py, py) ||
          [js, ...only.js].some((step) => step.author === js.author && isOwnCallbacks(traces.js, step))),
    )
    .map(({ py }) => py);

/** A plugin's answer keeps the agent's own callback from running. */
const isOwnCallbacks = ({ outline }: Trace, { author, value, pieces }: Step): boolean =>
  memberOf(outline, author)?.literals.includes(pieces?.at(-1) ?? asText(value)) === true;

const asks = (run: Trace, { author, position }: Step): boolean =>
  requestsIn(run, position.turn).some(({ agent }) => agent === author);

const isModelsReply = (trace: Trace, step: Step): boolean =>
  requestBehind(trace, step)?.position.step === step.position.step;

const withAgentHooks = (outline: Outline | undefined): Plugin[] =>
  (outline?.plugins ?? []).filter(({ hooks }) => hooks.includes('beforeAgent') || hooks.includes('afterAgent'));

/** What the callbacks that the hook has spared wrote on adk-js. */
const besideCounterpart = ({ pairs, only }: TurnView, text: Step): Step[] =>
  pairs.filter(({ py }) => py === text).flatMap(({ js }) => loneInEvent(only.js, js));
