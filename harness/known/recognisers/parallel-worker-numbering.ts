import { withoutRunNumbers } from '../../trace/node-path.ts';
import { type Recogniser, set } from '../recogniser.ts';

const NUMBERED = /(\w+)@(\d+)/g;

export const parallelWorkerNumbering: Recogniser = {
  id: 'parallel-worker-numbering',
  edits: ({ turns }) =>
    turns.flatMap(({ js }) => {
      const fromZero = new Set(
        js.steps.flatMap(({ branch }) =>
          [...branch.matchAll(NUMBERED)].filter((match) => match[2] === '0').map((match) => match[1]),
        ),
      );
      return js.steps.flatMap((step) => {
        const worker = [...step.branch.matchAll(NUMBERED)].findLast((match) => fromZero.has(match[1]));
        if (!worker) return [];
        const [, name, index] = worker;
        const branch = step.branch.replace(NUMBERED, (all, each, number) =>
          fromZero.has(each) ? `${each}@${Number(number) + 1}` : all,
        );
        const own = index === '0' ? name : `${name}@${Number(index) + 1}`;
        const segments = step.node.split('/');
        const position = segments.findLastIndex((segment) => withoutRunNumbers(segment) === name);
        return [
          set(step, { branch, node: segments.map((segment, at) => (at === position ? own : segment)).join('/') }),
        ];
      });
    }),
};
