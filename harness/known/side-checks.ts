import type { Difference } from '../compare/difference.ts';
import { CONFIRMATION_CALL } from '../core/framework-calls.ts';
import { asObject, asText, toPointer, valueAt } from '../core/json.ts';
import { plural, unique, uniqueBy } from '../core/lists.ts';
import { hasHook, toolOf } from '../core/outline.ts';
import type { RuleName } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import { errorInResult, isPauseResponse } from '../trace/framework.ts';
import type { Step, Trace } from '../trace/trace.ts';
import { callOf, guardedBy, hasFailed, savedSteps } from './evidence.ts';

/** What must hold in every case, with the rule of `expect` that reads the same things, and the title of a breach. */
export const CHECKS = {
  'valid-request': {
    rule: 'requests',
    expected: 'a request that Gemini accepts',
    title: 'sends a request that Gemini would refuse',
  },
  'approved-runs-once': { rule: 'results', expected: 'one run', title: 'does not run an approved tool exactly once' },
  'unapproved-never-runs': {
    rule: 'results',
    expected: 'no run',
    title: 'runs a gated tool that the user has not approved',
  },
} as const satisfies Record<string, { rule: RuleName; expected: string; title: string }>;
export type CheckName = keyof typeof CHECKS;

interface Breach {
  check: CheckName;
  turn: number;
  found: string;
}

/** The checks that one side fails, whatever the other side did. */
export function checkSide(trace: Trace, side: Side): Difference[] {
  const breaches = [...invalidRequests(trace), ...wrongRuns(trace)];
  return uniqueBy(breaches, ({ check, turn }) => `${check} ${turn}`).map(({ check, turn, found }) => ({
    dimension: 'expectation',
    severity: 'structural',
    kind: 'check',
    subject: CHECKS[check].rule,
    check,
    path: toPointer(['checks', 'turns', turn, check]),
    turn,
    side,
    expected: CHECKS[check].expected,
    [side]: found,
  }));
}

/** Later requests repeat the history, and with it the same faults. */
function invalidRequests({ requests }: Trace): Breach[] {
  const faults = requests.flatMap(({ turn, faults = [] }) => faults.map((fault) => ({ turn, fault })));
  const first = uniqueBy(faults, ({ fault }) => fault);
  return unique(first.map(({ turn }) => turn)).map((turn) => ({
    check: 'valid-request',
    turn,
    found: first.flatMap((each) => (each.turn === turn ? [each.fault] : [])).join('; '),
  }));
}

function wrongRuns(trace: Trace): Breach[] {
  const steps = trace.turns.flatMap(savedSteps);
  const requests = steps.filter(({ kind, name }) => kind === 'call' && name === CONFIRMATION_CALL);
  return uniqueBy(requests, guardedBy).flatMap((request): Breach[] => {
    const tool = asText(valueAt(request.value, ['originalFunctionCall', 'name']));
    const guarded = guardedBy(request);
    const decisions = steps.filter(
      (step) => step.author === 'user' && step.name === CONFIRMATION_CALL && guardedBy(callOf(trace, step)) === guarded,
    );
    const approval = decisions.find(({ value }) => asObject(value).confirmed === true);
    // A callback may have replaced the words that mark a result as the pause's.
    const isBesideRequest = ({ position, event }: Step) =>
      steps.some(
        (each) =>
          each.kind === 'confirmation' &&
          each.call === guarded &&
          each.position.turn === position.turn &&
          each.event === event,
      );
    const runs = steps.filter(
      (step) =>
        step.kind === 'result' &&
        step.call === guarded &&
        step.author !== 'user' &&
        !isPauseResponse(step) &&
        !isBesideRequest(step) &&
        !errorInResult(step).startsWith('This tool call is rejected'),
    );
    const approved = approval ? runs.filter((run) => steps.indexOf(run) > steps.indexOf(approval)) : [];
    const early = runs.find((run) => !approved.includes(run));
    // A tool that asks from its own body also runs to ask, and to hear the answer.
    const isGated = toolOf(trace.outline, tool, request.author)?.gated;
    const isUnclear = decisions.some(({ value }) => typeof asObject(value).confirmed !== 'boolean');
    // A tool callback may have put its own result in place of the rejection.
    const mayBeReplaced =
      decisions.length > 0 && trace.outline && hasHook(trace.outline, request.author, 'beforeTool', 'afterTool');
    if (early && isGated && !isUnclear && !mayBeReplaced)
      return [{ check: 'unapproved-never-runs', turn: early.position.turn, found: `${tool} ran` }];
    // A tool that raises leaves no result, and the failure is reported by itself.
    const turn = trace.turns[approval?.position.turn ?? -1];
    if (!approval || approved.length === 1 || !turn || hasFailed(turn)) return [];
    // Nor does a long-running tool that returns nothing.
    if (approved.length === 0 && toolOf(trace.outline, tool, request.author)?.longRunning) return [];
    return [
      {
        check: 'approved-runs-once',
        turn: approval.position.turn,
        found: `${plural(approved.length, 'run')} of ${tool}`,
      },
    ];
  });
}
