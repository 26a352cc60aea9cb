import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits({ steps }) {
    const branchOfCall = new Map(
      steps.filter(({ py }) => py.kind === 'call' && !py.outside).map(({ py }) => [py.call, py.branch]),
    );
    return steps
      .filter(({ js }) => js.kind === 'result' && js.author === 'user' && js.branch === '')
      .filter(
        // A message has one branch, however many calls it answers.
        ({ py }, _, answers) =>
          py.branch !== '' &&
          answers.some(
            (each) => each.py.position.turn === py.position.turn && py.branch === branchOfCall.get(each.py.call),
          ),
      )
      .map(({ py, js }) => set(js, { branch: py.branch }));
  },
};
