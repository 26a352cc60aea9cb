import type { RequestTrace } from '../trace/trace.ts';
import { partedAt } from './agent-tools.ts';
import type { Occurrence } from './cause.ts';
import { beginningElsewhere } from './current-turn.ts';
import type { View } from './view.ts';

/** What comes of requests that one side lacks, though it lies at no later place of the session. */
export const effectsOfLone = (view: View, requests: RequestTrace[]): Occurrence[] => [
  ...requests.flatMap((request) => partedAt(view, request)),
  // The answer past the script's end is not traced, but an agent without history takes it for the start of its turn.
  ...(requests.every(({ reply }) => reply !== undefined)
    ? []
    : beginningElsewhere(view, ({ js, agent, opening }) =>
        requests.some(
          (each) => opening.length === 0 && each.reply === undefined && each.turn === js.turn && each.agent !== agent,
        ),
      )),
];
