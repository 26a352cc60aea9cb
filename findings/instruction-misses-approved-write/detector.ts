import { sameJson } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { within } from '../../harness/known/cause.ts';
import { answersIn, eventWith, resultOfDecision } from '../../harness/known/evidence.ts';
import { differsOnlyAt, isFilledFrom, sharedTemplate, statesOf } from '../../harness/known/templates.ts';
import { parsePythonLiteral } from '../../harness/trace/requests/python-literal.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { RequestTrace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap((turn) =>
      answersIn(turn).flatMap((answer): Occurrence[] => {
        const { js: run } = view.traces;
        const result = resultOfDecision(run, answer.js);
        const request = view.requests.find(({ js }) => js.turn === turn.index && js.agent === result?.author);
        if (!result || !request) return [];
        const writes = run.turns.flatMap(({ steps }) => steps.filter(isStateWrite));
        const template = sharedTemplate(view, result.author) ?? '';
        const isFilledAfter = (count: number, { instruction }: RequestTrace) =>
          isFilledFrom(template, statesOf(run)[count] ?? {}, instruction.text);
        const own = eventWith(turn.js, result).filter(isStateWrite);
        const before = writes.findIndex((write) => own.includes(write));
        const texts = { py: request.py.instruction.text, js: request.js.instruction.text };
        const isInPython = differsOnlyAt(
          own.map(({ name }) => name),
          template,
          texts,
          (ours, _theirs, key) =>
            own.some(
              ({ name, value }) => name === key && (ours === value || sameJson(parsePythonLiteral(ours), value)),
            ),
        );
        const isStale =
          before >= 0 &&
          isFilledAfter(before, request.js) &&
          (isFilledAfter(before + own.length, request.py) || isInPython);
        // No event shows a write to a temporary key, of which adk-js has none yet in this turn.
        const missesTemp = toolOf(run.outline, result.name, result.author)?.literals.some(
          (key) => key.startsWith('temp:') && differsOnlyAt(key, template, texts, (_ours, theirs) => theirs === ''),
        );
        return isStale || missesTemp ? [{ affects: 'value', explains: [within(request.js, '/instruction/text')] }] : [];
      }),
    ),
};
