import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, loneInEvent } from '../../harness/known/evidence.ts';
import type { Fact, RequestTrace } from '../../harness/trace/trace.ts';

const isCodeResult = ({ kind, name }: Fact): boolean => kind === 'media' && name === 'codeExecutionResult';

const ranCode = (request: RequestTrace): boolean =>
  request.config.interactionsApi !== undefined && !request.streaming && answerOf(request).some(isCodeResult);

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ only, index }): Occurrence[] => {
      if (!traces.js.requests.some((request) => request.turn === index && ranCode(request))) return [];
      return only.py.filter(isCodeResult).map((result) => ({
        affects: 'value',
        explains: loneInEvent(only.py, result).filter(({ position }) => position.step <= result.position.step),
      }));
    }),
  symptoms: ({ requests }, runtime) =>
    runtime === 'js' ? requests.filter(ranCode).map(({ turn }) => ({ turn, rules: ['events'] })) : [],
};
