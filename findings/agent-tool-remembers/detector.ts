import type { Located } from '../../harness/compare/difference.ts';
import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import type { Json } from '../../harness/core/json.ts';
import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import { unique } from '../../harness/core/lists.ts';
import { allMembers, literalsIn, memberOf, toolOf } from '../../harness/core/outline.ts';
import { partedAt } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, eventWith, isWithin, saidIn, sameData, savedSteps } from '../../harness/known/evidence.ts';
import { isMadeOf } from '../../harness/known/parted-texts.ts';
import { fillsOf, statesOf } from '../../harness/known/templates.ts';
import { agentToolAround, agentToolsAround, membersInside } from '../../harness/known/tools-around.ts';
import { sentUnanswered } from '../../harness/known/unanswered-calls.ts';
import type { View } from '../../harness/known/view.ts';
import { isFiller } from '../../harness/trace/framework.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { HistoryItem, RequestTrace, Step, Trace, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [...recalled(view), ...staleState(view), ...staleWrites(view), ...lastSpeakers(view)],
  // An earlier call may have ended at a pause, which nobody can answer.
  symptoms: (run, runtime) =>
    run.requests
      .filter(
        ({ agent, history }) =>
          runtime === 'js' &&
          agentToolAround(run, agent) &&
          history.filter(({ kind, role }) => kind === 'text' && role === 'user').length > 1,
      )
      .flatMap((request) => sentUnanswered(request, () => true)),
};

const resultsOf = ({ turns }: Trace, tool: string): string[] =>
  turns
    .flatMap(savedSteps)
    .flatMap(({ kind, name, value }) => (kind === 'result' && name === tool ? [asText(asObject(value).result)] : []));

const recalled = ({ requests, traces }: View): Occurrence[] =>
  requests.flatMap(({ py, js, only, pairs }): Occurrence[] => {
    const tool = agentToolAround(traces.js, js.agent ?? py.agent);
    if (!tool || only.js.length === 0) return [];
    const earlier = traces.js.requests
      .slice(0, traces.js.requests.indexOf(js))
      .filter(({ agent }) => agent === undefined || agentToolAround(traces.js, agent) === tool);
    const facts = earlier.flatMap((request) => [...request.history, ...answerOf(request)]);
    const texts = [
      ...earlier.map((request) => saidIn(request, 'text')),
      ...facts.filter(({ name }) => name === 'set_model_response').map(({ value }) => JSON.stringify(value)),
      ...literalsIn(traces.js.outline),
      ...resultsOf(traces.js, tool),
    ].filter(Boolean);
    // A callback may have answered instead of the model, and a result that ended a call was never sent.
    const isRecalled = (item: HistoryItem) =>
      facts.some(({ kind, value }) => kind === item.kind && sameJson(value, item.value)) ||
      (item.kind === 'text' && earlier.length > 0 && isMadeOf(asText(item.value), texts)) ||
      // An empty argument gives no message to follow it.
      (item.kind === 'result' && py.history.every(isFiller)) ||
      (item.kind === 'result' &&
        js.history
          .slice(js.history.indexOf(item))
          .some(({ kind, role, speaker }) => kind === 'text' && role === 'user' && !speaker));
    return [
      {
        affects: 'value',
        explains: [
          ...only.js,
          ...pairs.filter((pair) => pair.py.role !== pair.js.role || isFiller(pair.py)).map((pair) => pair.js),
        ].filter(isRecalled),
      },
    ];
  });

function isLaterCall(run: Trace, request: RequestTrace): boolean {
  const { agent, history, turn } = request;
  const tool = agentToolAround(run, agent);
  const messages = history.filter(({ kind, role, speaker }) => kind === 'text' && role === 'user' && !speaker);
  // An agent without history is shown only the newest.
  // A tool inside another gets that one's old state.
  const around = [tool, ...agentToolsAround(run.outline, agent)];
  const ranEarlier = run.requests.some((each) => each.turn < turn && around.includes(agentToolAround(run, each.agent)));
  const calls = run.requests
    .slice(0, run.requests.indexOf(request))
    .flatMap(answerOf)
    .filter(({ kind, name }) => kind === 'call' && name === tool);
  return tool !== undefined && (messages.length > 1 || ranEarlier || calls.length > 1);
}

/** The inner session also keeps its state, so that it misses what the caller has written since the first call. */
function staleState({ requests, traces: { js: run } }: View): Occurrence[] {
  const held = [
    ...statesOf(run).flatMap(Object.values),
    ...run.requests.flatMap((request) => [saidIn(request, 'text'), saidIn(request, 'thought', 'text')]),
    null,
    '',
  ];
  const wasHeld = (value: Json | undefined) => held.some((each) => sameData(each, value ?? null));
  const readsIt = ({ about: { requests: row, items, pointer }, candidate }: Located): boolean => {
    const [request, result] = [row?.candidate, items?.candidate];
    if (!request || !isLaterCall(run, request)) return false;
    if (result)
      return (
        items?.reference?.kind === 'result' &&
        (toolOf(run.outline, result.name)?.usesState === true || toolOf(run.outline, result.name)?.kind === 'node') &&
        wasHeld(candidate)
      );
    const fills = fillsOf(memberOf(run.outline, request.agent)?.instruction ?? '', request.instruction.text);
    return pointer === '/instruction/text' && fills.length > 0 && fills.every(wasHeld);
  };
  return requests.some(({ js }) => isLaterCall(run, js)) ? [{ affects: 'value', explains: [readsIt] }] : [];
}

/** What the inner code works out from such a key is saved with the result. */
function staleWrites({ turns, traces: { js: run } }: View): Occurrence[] {
  const saved = run.turns.flatMap(savedSteps);
  return turns.flatMap(({ pairs, js }) =>
    pairs
      .filter((pair) => isStateWrite(pair.js) && !sameJson(pair.py.value, pair.js.value))
      .filter(({ js: write }) =>
        eventWith(js, write).some(({ kind, name }) => {
          const members = kind === 'result' ? membersInside(run.outline, name) : [];
          const code = [
            ...members.filter((member) => member.kind === 'function'),
            ...members.flatMap(({ tools }) => Object.values(tools).filter(({ usesState }) => usesState)),
          ];
          const isResult = (step: Step) => step.kind === 'result' && step.name === name;
          const since = saved.slice(saved.findIndex(isResult), saved.indexOf(write));
          const isByOthers = (step: Step) => !eventWith(run.turns[step.position.turn] as Turn, step).some(isResult);
          const earlier = since.filter((step) => isStateWrite(step) && step.name === write.name);
          return (
            code.some(({ literals }) => literals.includes(write.name)) &&
            earlier.some((step) => isByOthers(step) || sessionsUsing(run, write.name).length > 1)
          );
        }),
      )
      .map(({ js: write }): Occurrence => ({ affects: 'value', explains: [write] })),
  );
}

/** A later call goes to the sub-agent that spoke last, as a user's message would. */
function lastSpeakers(view: View): Occurrence[] {
  const {
    onlyRequests,
    traces: { js: run },
  } = view;
  const diverted = run.requests.filter((request) => {
    const [tool, input] = [agentToolAround(run, request.agent), request.history.at(-1)];
    const isInput = input?.kind === 'text' && input.role === 'user' && !input.speaker && !isFiller(input);
    return (
      isInput && request.agent !== tool && memberOf(run.outline, tool)?.kind === 'llm' && isLaterCall(run, request)
    );
  });
  // A sub-agent whose callback answers for it asks nothing, and an empty argument gives no message to know it by.
  // There is then only the request that adk-js lacks.
  const skipped = onlyRequests.py.filter(
    ({ agent, turn, history, reply = -1 }) =>
      agent === agentToolAround(run, agent) &&
      history.length === 1 &&
      run.requests.some(
        (each) =>
          (each.agent !== agent || answerOf(each).some(({ name }) => mayTransfer(run, name, agent))) &&
          isWithin(run.outline, each.agent ?? '', agent ?? '') &&
          each.turn <= turn &&
          (each.reply ?? reply) < reply,
      ) &&
      (history.every(isFiller) ||
        membersInside(run.outline, agent ?? '').some(
          ({ hooks }) => hooks.includes('beforeAgent') || hooks.includes('beforeModel'),
        )),
  );
  return [...diverted, ...skipped].flatMap((request): Occurrence[] => {
    const tool = agentToolAround(run, request.agent);
    const explains = [...onlyRequests.py, ...onlyRequests.js].filter(
      (lone) => lone.turn === request.turn && agentToolAround(run, lone.agent) === tool,
    );
    return explains.length > 0 ? [{ affects: 'branch', explains }, ...partedAt(view, request)] : [];
  });
}

/** Each agent tool has a session of its own, also inside another. */
const sessionsUsing = (run: Trace, key: string): (string | undefined)[] =>
  unique(
    allMembers(run.outline)
      .filter(([, { tools }]) => Object.values(tools).some(({ literals }) => literals.includes(key)))
      .flatMap(([name]) => agentToolAround(run, name) ?? []),
  );

const mayTransfer = ({ outline }: Trace, tool: string, agent: string | undefined): boolean =>
  tool === TRANSFER_TOOL ||
  (memberOf(outline, agent)?.children ?? []).some((child) => toolOf(outline, tool, agent)?.literals.includes(child));
