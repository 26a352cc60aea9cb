import { byPosition } from '../../harness/core/position.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits({ steps }) {
    const calls = steps.map(({ py }) => py).filter(({ kind, outside }) => kind === 'call' && !outside);
    // A node may ask again under the same id, on another branch.
    const branchOfCall = ({ call, position }: Step) =>
      calls.findLast((each) => each.call === call && byPosition(each.position, position) < 0)?.branch;
    return steps
      .filter(({ js }) => js.kind === 'result' && js.author === 'user' && js.branch === '')
      .filter(
        // A message has one branch, however many calls it answers.
        ({ py }, _, answers) =>
          py.branch !== '' &&
          answers.some((each) => each.py.position.turn === py.position.turn && py.branch === branchOfCall(each.py)),
      )
      .map(({ py, js }) => set(js, { branch: py.branch }));
  },
};
