import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { withoutRunNumbers } from '../../harness/trace/node-path.ts';
import type { Turn } from '../../harness/trace/trace.ts';

const NUMBERED = /(\w+)@(\d+)/g;

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ py, js }) => {
      const fromZero = numberedFromZero(js);
      for (const name of numberedFromZero(py)) fromZero.delete(name);
      return js.steps.flatMap((step) => {
        // On a branch of a fan-out the node's own name comes first, with its run number.
        const numbered = [...step.branch.matchAll(NUMBERED)].filter(
          (match) => fromZero.has(match[1]) && !isFanBranch(match, js),
        );
        const worker = numbered.at(-1);
        if (!worker) return [];
        const [, name, index] = worker;
        const branch = step.branch.replace(NUMBERED, (all, each, number, at) =>
          numbered.some((match) => match.index === at) ? `${each}@${Number(number) + 1}` : all,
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

function numberedFromZero({ steps }: Turn): Set<string | undefined> {
  const workers = steps.flatMap(({ branch }) => [...branch.matchAll(NUMBERED)]);
  return new Set(workers.filter(([, , number]) => number === '0').map(([, name]) => name));
}

const isFanBranch = ({ 0: segment, 1: name, index, input }: RegExpExecArray, { steps }: Turn): boolean =>
  steps.some(({ branch }) => branch.startsWith(`${input.slice(0, index)}${segment}.${name}@`));
