import { asObject, sameJson } from '../../harness/core/json.ts';
import type { Outline } from '../../harness/core/outline.ts';
import { memberOf } from '../../harness/core/outline.ts';
import { answersIn, sameData, savedSteps } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { drop } from '../../harness/known/recogniser.ts';
import type { TurnView } from '../../harness/known/view.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

const isCheckpoint = ({ kind, name, author }: Step, outline: Outline | undefined): boolean =>
  (kind === 'action' && (name === 'agentState' || name === 'endOfAgent')) ||
  // A parallel agent's state is empty.
  (kind === 'empty' && memberOf(outline, author)?.kind === 'parallel');

/** The one state that adk-js saves is no checkpoint, but the input of a node that pauses. */
const isPausedInput = ({ name, value }: Step): boolean => name === 'agentState' && 'input' in asObject(value);

export const recogniser: Recogniser = {
  edits: ({ turns, traces }) =>
    traces.py.outline?.app?.resumable
      ? turns.flatMap((turn) => {
          const { py, pairs } = turn;
          const checkpoints = py.steps.filter(
            (step) =>
              isCheckpoint(step, traces.py.outline) &&
              !pairs.some(
                (pair) =>
                  pair.py === step &&
                  pair.js.author === step.author &&
                  (sameJson(step.value, pair.js.value) || !isPausedInput(pair.js)),
              ),
          );
          return [...checkpoints, ...outputsSavedAgain(turn, traces.py)].map(drop);
        })
      : [],
};

/** On resuming, the outputs that are known by then: earlier ones, and the answer in place of the node that asked. */
function outputsSavedAgain(turn: TurnView, { turns }: Trace): Step[] {
  const answers = answersIn(turn).map(({ py }) => py);
  const earlier = answers.length > 0 ? turns.slice(0, turn.index).flatMap(savedSteps) : [];
  const isKnown = ({ node, value }: Step) =>
    earlier
      // A node may have passed on the output of one that it launched.
      .filter((step) => step.node === node || step.node.startsWith(`${node}/`))
      .flatMap((step) => (step.kind === 'output' ? [step] : answers.filter(({ call }) => call === step.call)))
      .some(
        (known) =>
          sameJson(known.value, value) || (known.kind === 'result' && sameData(asObject(known.value).result, value)),
      );
  const isOfOneNode = (a: Step, b: Step) => nodeNames(a.node).at(-1) === nodeNames(b.node).at(-1);
  // In a cycle, adk-js's output of a later run may have paired up with it.
  const isShared = (step: Step) =>
    turn.pairs.some(({ py, js }) => py === step && isOfOneNode(py, js)) &&
    !turn.only.py.some(
      (later) => later.kind === 'output' && later.event > step.event && isOfOneNode(later, step) && !isKnown(later),
    );
  return savedSteps(turn.py).filter((step) => step.kind === 'output' && isKnown(step) && !isShared(step));
}
