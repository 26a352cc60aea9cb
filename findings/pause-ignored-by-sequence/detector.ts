import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, isWithin, liesIn, stepsAfter, turnsWith } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ pairs, only, py, js, index }) =>
      pairs.flatMap((pause): Occurrence[] => {
        const { longRunning, outside, author, node } = pause.js;
        if (!longRunning || outside || !pause.py.longRunning) return [];
        const isInSeries = bothDeclare(view, (outline) => liesIn(outline, author, 'sequence', 'loop'));
        const transfers = stepsAfter(js, pause.js).some(({ kind, author: by }) => kind === 'transfer' && by === author);
        if (
          !(isInSeries ?? node === '') ||
          transfers ||
          stepsAfter(py, pause.py).some((step) => !isWithin(view.traces.py.outline, author, step.author) && step.role)
        )
          return [];
        const last =
          pairs.findLast(
            (pair) => pair.js.author === author && !pair.js.outside && pair.js.branch === pause.js.branch,
          ) ?? pause;
        const isLoop = bothDeclare(view, (outline) => liesIn(outline, author, 'loop'));
        const goesOn = (agent: string | undefined) => agent !== author || isLoop;
        const next = stepsAfter(js, last.js).find(
          (step) => only.js.includes(step) && step.event > last.js.event && goesOn(step.author),
        );
        const asked = view.onlyRequests.js.find(
          (request) => request.turn === index && request.position.step > last.js.position.step && goesOn(request.agent),
        );
        return next || asked
          ? [{ affects: 'branch', explains: [next ?? [], asked ?? []].flat(), altersInput: true }]
          : [];
      }),
    ),
  symptoms: (run, runtime) =>
    turnsWith(
      run,
      (step, turn) =>
        runtime === 'js' &&
        step.longRunning &&
        run.outline &&
        liesIn(run.outline, step.author, 'sequence', 'loop') &&
        stepsAfter(turn, step).some(({ author }) => author !== step.author),
      ['authors', 'texts', 'finalText', 'requests'],
    ),
};
