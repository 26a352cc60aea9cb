import { sameJson } from '../../harness/core/json.ts';
import { hasFailed } from '../../harness/known/evidence.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';
import type { TurnView } from '../../harness/known/view.ts';
import { isSentOver } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

const isPendingInArtifact = (step: Step): boolean =>
  isSentOver(step, 'a2a') && step.author === 'artifact' && step.details?.waits === true;

/** adk-python holds a pending call's interim result back with the call. Returns both sides' copies where they agree. */
function interimResults({ pairs, only }: TurnView): Step[] {
  // Copies of saved results that differ do not pair up. Their originals stay compared.
  const unlike = only.py.flatMap((py) =>
    only.js
      .filter((js) => py.isCopy && js.isCopy && js.kind === py.kind && js.call === py.call)
      .map((js) => ({ py, js })),
  );
  return [...pairs.filter(({ py, js }) => sameJson(py.value, js.value)), ...unlike]
    .filter(({ py, js }) => py.kind === 'result' && py.author === 'last-status' && js.author === 'artifact')
    .filter((result) => pairs.some(({ py }) => py.details?.waits === true && py.name === result.py.name))
    .flatMap(({ py, js }) => [py, js]);
}

/** A task that fails on adk-python never gets to send what it has held back. */
const unsentResults = ({ py, js, only }: TurnView): Step[] =>
  hasFailed(py)
    ? only.js.filter(
        ({ kind, call, author }) =>
          kind === 'result' &&
          author === 'artifact' &&
          js.steps.some((step) => isPendingInArtifact(step) && step.call === call),
      )
    : [];

/** adk-js also marks the call of a node tool as pending, which adk-python sends as any other. */
const repeatedCalls = ({ py, js: { steps } }: TurnView): Step[] =>
  steps
    .filter(isPendingInArtifact)
    .filter(
      ({ name }) => !py.steps.some((each) => each.author === 'artifact' && each.kind === 'call' && each.name === name),
    )
    .filter(({ name, value }) =>
      steps.some((each) => each.author !== 'artifact' && each.name === name && sameJson(each.value, value)),
    );

export const recogniser: Recogniser = {
  edits: ({ traces, turns }) =>
    turns
      .filter(({ py }) => traces.py.a2aExecutor === 'new' && !py.steps.some(isPendingInArtifact))
      .flatMap((turn) => [...repeatedCalls(turn), ...interimResults(turn), ...unsentResults(turn)].map(drop)),
};
