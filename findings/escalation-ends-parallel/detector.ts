import { parentOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothMembers, isWithin, stepsAfter } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ pairs, only, py: turn, index }) =>
      pairs.flatMap((escalation): Occurrence[] => {
        const { kind, name, author, outside } = escalation.py;
        const { outline } = view.traces.py;
        const group = parentOf(outline, author);
        if (kind !== 'signal' || name !== 'escalate' || outside || !group) return [];
        if (!bothMembers(view, group, (member) => member.kind === 'parallel')) return [];
        const isInside = (agent = '') => isWithin(outline, agent, group);
        const steps = only.js.filter((step) => isInside(step.author));
        const requests = view.onlyRequests.js.filter(
          (request) => request.turn === index && isInside(request.agent ?? author),
        );
        const cutOff = view.onlyRequests.py.filter((request) => request.turn === index && !request.isAnswerSaved);
        const hasStopped = !stepsAfter(turn, escalation.py).some(
          (step) => step.author === author && step.event > escalation.py.event && step.kind === 'call',
        );
        return hasStopped && steps.length + requests.length > 0
          ? [{ affects: 'run', explains: [...steps, ...requests, ...cutOff], after: escalation }]
          : [];
      }),
    ),
};
