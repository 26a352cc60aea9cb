import { isSummary } from '../../harness/known/compaction.ts';
import { drop, type Edit, type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { Turn } from '../../harness/trace/trace.ts';

const MARKS = ['isCompacted', 'isScratchpad', 'compactedContent', 'startTime', 'endTime'];

export const recogniser: Recogniser = {
  edits: ({ traces: { py, js } }) =>
    py.outline?.app?.compacts || py.turns.some(({ steps }) => steps.some(isSummary))
      ? [...py.turns, ...js.turns].flatMap(asActions)
      : [],
};

function asActions({ steps }: Turn): Edit[] {
  const marks = steps.filter(({ kind, name, outside }) => kind === 'field' && MARKS.includes(name) && !outside);
  return steps.flatMap((step) => {
    const own = marks.filter(({ event }) => event === step.event);
    const isWhole = own.some(({ name, value }) => name === 'compactedContent' && value === step.value);
    if (step.kind !== 'text' || step.author !== 'system' || step.outside || !isWhole) return [];
    const value = { compactedContent: { parts: [{ text: step.value }], role: step.role } };
    return [
      set(step, {
        kind: 'action',
        name: 'compaction',
        author: 'user',
        role: undefined,
        lacksInvocation: undefined,
        value,
      }),
      ...own.map(drop),
    ];
  });
}
