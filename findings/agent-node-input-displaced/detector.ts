import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import { asText } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { beginningElsewhere } from '../../harness/known/current-turn.ts';
import { requestsIn, sameData, savedSteps } from '../../harness/known/evidence.ts';
import type { HistoryItem, Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    beginningElsewhere(view, ({ js, agent, opening, lead }) => {
      if (opening.some(({ name }) => name === TRANSFER_TOOL)) return false;
      const steps = savedSteps(view.asRecorded.js.turns[js.turn] ?? { steps: [] }).filter(
        ({ position }) => position.step < js.position.step,
      );
      const inputs = steps.filter(
        ({ author, event, branch }) => author === 'user' && event > 0 && branch === js.position.branch,
      );
      // The next node's input may be saved ahead of this node's steps too. One that another agent has had is that agent's.
      const isOwn = (input: Step) =>
        input === inputs.at(-1) ||
        !requestsIn(view.traces.js, js.turn).some(
          ({ agent: other, position }) =>
            other !== agent &&
            position.branch === input.branch &&
            position.step > input.position.step &&
            position.step < js.position.step,
        );
      // With a database, the order in which events are read back is not that in which the agent saw them.
      const mayBeOvertaken = (input: Step) =>
        (view.traces.js.tables && opening.length > 0) ||
        steps.some(
          ({ author, role, position }) =>
            role && author !== agent && position.step > input.position.step && author !== 'user',
        );
      return inputs.some(
        (input) => isOwn(input) && mayBeOvertaken(input) && lead.py.some((item) => isShownAs(input, item)),
      );
    }),
};

const isShownAs = (input: Step, { role, speaker, value }: HistoryItem): boolean =>
  role === 'user' &&
  !speaker &&
  sameData(
    asText(value).replace(/^(True|False)$/, (flag) => flag.toLowerCase()),
    input.value,
  );
