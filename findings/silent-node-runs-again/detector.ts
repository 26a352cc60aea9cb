import { groupBy } from '../../harness/core/lists.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { agentSteps, answersIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, asRecorded, onlyRequests }) =>
    turns.flatMap((turn): Occurrence[] => {
      const earlier = answersIn(turn).length > 0 ? asRecorded.js.turns.slice(0, turn.index).flatMap(agentSteps) : [];
      const silent = [...groupBy(earlier, ({ node }) => node)]
        .filter(
          ([node, steps]) =>
            node !== '' &&
            !holds(steps, 'output', 'route') &&
            // A node that has launched a question may have ended since.
            !steps.some(
              ({ longRunning, name, position }) =>
                (longRunning || name === 'waitsFor') && position.turn === steps.at(-1)?.position.turn,
            ),
        )
        .flatMap(([, [first]]) => first);
      const steps = turn.only.js.filter(({ node, outside }) => !outside && silent.some((each) => each.node === node));
      const requests = onlyRequests.js.filter(
        ({ turn: index, agent }) => index === turn.index && silent.some(({ author }) => author === agent),
      );
      return [{ affects: 'branch', explains: [...steps, ...requests], altersInput: true }];
    }),
};
