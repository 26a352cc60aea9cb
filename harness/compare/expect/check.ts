import type { Case, Expectations } from '../../core/case.ts';
import { asList, asObject, isObject, type Json, toPointer, valueAt } from '../../core/json.ts';
import type { Observation } from '../../core/observation.ts';
import { RULE_NAMES, type RuleName } from '../../core/rules.ts';
import type { Side } from '../../core/sides.ts';
import { missingFeatureIn } from '../../trace/framework.ts';
import { isStateWrite } from '../../trace/steps.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Difference } from '../difference.ts';
import { matches } from './matches.ts';
import { type Scope, VIEWS } from './views.ts';

const NEED_NO_SESSION: RuleName[] = ['outcome', 'errors', 'requests', 'peerRequests', 'serviceRequests'];

const hasRule = ({ expect }: Case, rule: RuleName): boolean =>
  [expect, ...Object.values(asObject(expect.turns)).map(asObject)].some((rules) => rule in rules);

/** Whether the case says what a failure should look like, which makes a failure on both sides a result. */
export const foreseesFailure = (testCase: Case): boolean => hasRule(testCase, 'outcome') || hasRule(testCase, 'errors');

/** The rules of a case that one side breaks, whatever the other side did. */
export function checkExpectations(testCase: Case, trace: Trace, observation: Observation, side: Side): Difference[] {
  const check = (rules: Expectations, scope: Scope, turn?: number) =>
    RULE_NAMES.flatMap((rule): Difference[] => {
      // A side that saved no session is reported once, by its outcome, and not for every rule.
      if (rules[rule] === undefined || !(trace.hasSession || NEED_NO_SESSION.includes(rule))) return [];
      const actual = VIEWS[rule](scope);
      if (matches(rules[rule], actual)) return [];
      const path = toPointer(turn === undefined ? ['expect', rule] : ['expect', 'turns', turn + 1, rule]);
      const found = excerpt(rule, rules[rule], actual);
      return [
        {
          dimension: 'expectation',
          severity: 'structural',
          kind: 'expectation',
          subject: rule,
          path,
          turn,
          side,
          expected: rules[rule],
          [side]: found,
        },
      ];
    });

  // A side that lacks a feature, or has nothing to answer, did not do what the case describes.
  const derailed = trace.turns.some(
    ({ outcome, detail = '' }) => outcome === 'nothing-pending' || (missingFeatureIn(detail) && !trace.hasSession),
  );
  const events = asList(observation.session?.events);
  const streamed = observation.turns.map(({ streams = [] }) => streams.flatMap(({ items }) => items));
  return [
    ...check(
      { ...(derailed && !hasRule(testCase, 'outcome') && { outcome: 'completed' }), ...testCase.expect },
      { ...trace, state: trace.state ?? {}, events, streamed },
    ),
    ...Object.entries(asObject(testCase.expect.turns)).flatMap(([number, rules]) => {
      const turn = Number(number) - 1;
      return turn < trace.turns.length
        ? check(
            asObject(rules),
            { ...scopeOfTurn(testCase, trace, events, turn), streamed: streamed[turn] ?? [] },
            turn,
          )
        : [];
    }),
  ];
}

function scopeOfTurn(
  { state }: Case,
  { turns, requests }: Trace,
  events: Json[],
  turn: number,
): Omit<Scope, 'streamed'> {
  const writes = turns.slice(0, turn + 1).flatMap(({ steps }) => steps.filter(isStateWrite));
  const eventsBefore = (end: number) => turns.slice(0, end).reduce((sum, { eventCount }) => sum + eventCount, 0);
  return {
    turns: turns.slice(turn, turn + 1),
    requests: requests.filter((request) => request.turn === turn),
    state: { ...state, ...Object.fromEntries(writes.map(({ name, value }) => [name, value])) },
    events: events.slice(eventsBefore(turn), eventsBefore(turn + 1)),
  };
}

/** Keeps the found value short enough to read beside the expected one. */
function excerpt(rule: RuleName, expected: Json, actual: Json): Json {
  if (rule === 'wire') return 'see streams.json';
  if (rule === 'events') return `${asList(actual).length} events; see session.json`;
  if (rule !== 'requests') return actual;
  if (!Array.isArray(expected)) return `${asList(actual).length} requests; see model-requests.json`;
  return asList(actual).map((request, index) => {
    const wanted = expected[index];
    return isObject(wanted) ? Object.fromEntries(Object.keys(wanted).map((key) => [key, valueAt(request, [key])])) : {};
  });
}
