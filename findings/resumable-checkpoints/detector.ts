import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import type { Outline } from '../../harness/core/outline.ts';
import { memberOf } from '../../harness/core/outline.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import type { Edit, Recogniser } from '../../harness/known/recogniser.ts';
import { drop, set } from '../../harness/known/recogniser.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

const isCheckpoint = ({ kind, name, author }: Step, outline: Outline | undefined): boolean =>
  (kind === 'action' && (name === 'agentState' || name === 'endOfAgent')) ||
  // A parallel agent's state is empty.
  (kind === 'empty' && memberOf(outline, author)?.kind === 'parallel');

/** The one state that adk-js saves is no checkpoint, but the input of a node that pauses. */
const isPausedInput = ({ name, value }: Step): boolean => name === 'agentState' && 'input' in asObject(value);

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) =>
    traces.py.outline?.app?.resumable
      ? turns.flatMap(({ py, pairs }) => {
          const checkpoints = py.steps.filter(
            (step) =>
              isCheckpoint(step, traces.py.outline) &&
              !pairs.some(
                (pair) => pair.py === step && (sameJson(step.value, pair.js.value) || !isPausedInput(pair.js)),
              ),
          );
          return [...checkpoints.map(drop), ...joinedAcross(py, checkpoints)];
        })
      : [],
};

/** Without a checkpoint between them, two texts of one agent are read as one. */
function joinedAcross(turn: Turn, checkpoints: Step[]): Edit[] {
  const runs = new Map<Step, Step[]>();
  const last = new Map<string, Step>();
  for (const step of savedSteps(turn).filter((each) => !checkpoints.includes(each))) {
    const first = last.get(step.branch);
    const goesOn =
      first?.kind === 'text' &&
      step.kind === 'text' &&
      step.author !== 'user' &&
      first.author === step.author &&
      first.node === step.node;
    if (goesOn) runs.set(first, [...(runs.get(first) ?? []), step]);
    else last.set(step.branch, step);
  }
  return [...runs].flatMap(([first, rest]) => {
    const pieces = [first, ...rest].flatMap((step) => step.pieces ?? asText(step.value));
    return [set(first, { value: pieces.join(''), pieces, lastEvent: rest.at(-1)?.lastEvent }), ...rest.map(drop)];
  });
}
