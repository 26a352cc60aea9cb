import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import { allMembers, memberOf, parentOf, toolOf } from '../../harness/core/outline.ts';
import type { Position } from '../../harness/core/position.ts';
import { runsBelow } from '../../harness/known/agent-tools.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, bothMembers, requestsIn, saidIn, savedSteps, stepsAfter } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';
import { agentToolAround } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import { isAside, isStateWrite } from '../../harness/trace/steps.ts';
import type { Fact, Step } from '../../harness/trace/trace.ts';

/** The tool's result, by which adk-python knows that it has asked, was never saved. */
const UNASKED = /Tool '[^']*' does not require confirmation/;

export const cause: Cause = {
  // How far the other branches get before they are stopped is chance.
  raceIn: 'py',
  occurrences: (view) => [...inSessions(view), ...inRequests(view), ...inAgentTools(view), ...stragglers(view)],
  symptoms: (run, runtime) =>
    run.turns.flatMap(savedSteps).some(({ name }) => name === 'escalate')
      ? failedTurns('py', UNASKED)(run, runtime)
      : [],
};

const inSessions = (view: View): Occurrence[] =>
  view.turns.flatMap(({ pairs, only, py: turn, js: other, index }) =>
    pairs.flatMap((escalation): Occurrence[] => {
      const { kind, name, author, outside } = escalation.py;
      const { outline } = view.traces.py;
      const group = parentOf(outline, author);
      if (kind !== 'signal' || name !== 'escalate' || outside || !group) return [];
      if (!bothMembers(view, group, (member) => member.kind === 'parallel')) return [];
      // Before a hand-over, adk-python may have run both sides.
      const isMixed = view.mixed && !other.runtime?.startsWith('py@');
      const isInside = (agent = '') => runsBelow(outline, agent, group);
      // Branches run at their own pace, so only what a branch did after its last shared step can have been cut off.
      const isPastShared = ({ branch, step }: Position) =>
        !pairs.some(({ js }) => !js.outside && !isAside(js) && js.branch === branch && js.position.step > step);
      const isPastOwn = ({ branch, position }: Step) =>
        !pairs.some(
          ({ py }) => !py.outside && !isAside(py) && py.branch === branch && py.position.step > position.step,
        );
      const steps = [
        ...only.js.filter((step) => isInside(step.author) && isPastShared(step.position)),
        // adk-python may be stopped between a tool's result and the request to confirm it.
        ...only.js.filter(
          (step) =>
            step.name === CONFIRMATION_CALL &&
            isInside(step.author) &&
            !turn.steps.some((own) => own.name === CONFIRMATION_CALL && own.author === step.author),
        ),
        // An after-agent callback's words are joined to the answer before them.
        ...pairs
          .filter(
            ({ py, js }) =>
              js.pieces?.[0] === py.value &&
              isInside(js.author) &&
              isPastShared({ ...js.position, step: js.position.step + 1 }),
          )
          .map(({ js }) => js),
        ...(isMixed ? [] : only.py.filter((step) => isInside(step.author) && isPastOwn(step))),
        // adk-python takes several events for a structured answer, and may be stopped among them.
        ...only.py.filter((step) => isInside(step.author) && isPastOwn(step) && step.name === 'set_model_response'),
      ];
      const requests = view.onlyRequests.js.filter(
        (request) =>
          request.turn === index &&
          isInside(request.agent ?? author) &&
          (isPastShared(request.position) || agentToolAround(view.traces.js, request.agent)),
      );
      const cutOff = view.onlyRequests.py.filter(
        (request) =>
          request.turn === index && isInside(request.agent ?? author) && (!request.isAnswerSaved || !isMixed),
      );
      const hasStopped = !stepsAfter(turn, escalation.py).some(
        (step) => step.author === author && step.event > escalation.py.event && step.kind === 'call',
      );
      return hasStopped && steps.length + requests.length + (isMixed ? 0 : cutOff.length) > 0
        ? [{ affects: 'run', explains: [...steps, ...requests, ...cutOff], after: escalation }]
        : [];
    }),
  );

/** Where adk-python failed later and saved nothing, adk-js's session still shows the escalation. */
const inRequests = ({ traces: { py, js }, onlyRequests }: View): Occurrence[] =>
  (py.hasSession ? [] : js.turns.flatMap(savedSteps))
    .filter(({ kind, name }) => kind === 'signal' && name === 'escalate')
    .flatMap(({ author, position }): Occurrence[] => {
      const group = parentOf(js.outline, author) ?? '';
      const explains = onlyRequests.js.filter(
        ({ turn, agent = '' }) => turn === position.turn && runsBelow(js.outline, agent, group),
      );
      return memberOf(js.outline, group)?.kind === 'parallel' ? [{ affects: 'run', explains }] : [];
    });

/** Inside an agent tool no event is saved, so the call of a tool that escalates stands for it. */
const inAgentTools = ({ traces: { js: run }, onlyRequests, turns }: View): Occurrence[] =>
  run.requests.flatMap((request): Occurrence[] => {
    const { agent = '', turn } = request;
    const group = parentOf(run.outline, agent) ?? '';
    if (memberOf(run.outline, group)?.kind !== 'parallel' || !agentToolAround(run, agent)) return [];
    const escalates = ({ name }: Fact) => {
      const tool = toolOf(run.outline, name, agent);
      return tool?.escalates || (name === 'exit_loop' && tool?.shipped);
    };
    if (!answerOf(request).some(escalates)) return [];
    const cutOff = onlyRequests.js.filter(
      (each) => each.turn === turn && runsBelow(run.outline, each.agent ?? '', group),
    );
    // A branch may also be stopped between its request and the answer that it would have stored.
    const keys = allMembers(run.outline).flatMap(([name, { outputKey }]) =>
      name !== agent && runsBelow(run.outline, name, group) ? [outputKey] : [],
    );
    const unstored = (turns[turn]?.only.js ?? []).filter(
      (step) =>
        isStateWrite(step) &&
        keys.includes(step.name) &&
        requestsIn(run, turn).some((each) => saidIn(each, 'text') === step.value),
    );
    return [
      { affects: 'branch', explains: cutOff },
      { affects: 'value', explains: unstored },
    ];
  });

/** The request of a branch that was stopped may arrive only in the next turn, where it lacks that turn's message. */
const stragglers = ({ requests, traces: { py: run } }: View): Occurrence[] =>
  requests
    .filter(
      ({ py: { agent = '', turn, isAnswerSaved } }) =>
        !isAnswerSaved &&
        savedSteps(run.turns[turn - 1] ?? { steps: [] }).some(({ name, author }) => {
          const group = parentOf(run.outline, author) ?? '';
          return (
            name === 'escalate' &&
            memberOf(run.outline, group)?.kind === 'parallel' &&
            runsBelow(run.outline, agent, group)
          );
        }),
    )
    .map(({ js, only }) => ({
      affects: 'value',
      explains: only.js.filter(({ role, value }) => role === 'user' && value === run.turns[js.turn]?.steps[0]?.value),
    }));
