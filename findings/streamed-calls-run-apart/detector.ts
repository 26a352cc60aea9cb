import type { Located } from '../../harness/compare/difference.ts';
import { isPair } from '../../harness/compare/sequence.ts';
import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import { groupBy, unique } from '../../harness/core/lists.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { arrangementOf } from '../../harness/known/cause.ts';
import { requestBehind } from '../../harness/known/evidence.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, onlyRequests }) =>
    turns.flatMap(({ pairs, only, index }) =>
      [
        ...groupBy(
          pairs.filter(({ py }) => py.kind === 'call' && !py.outside),
          ({ py }) => py.event,
        ).values(),
      ].flatMap((calls): Occurrence[] => {
        const chunks = requestBehind(traces.js, calls[0].js)?.chunks.filter((chunk) =>
          chunk.some(({ kind }) => kind === 'call'),
        );
        if (unique(calls.map(({ js }) => js.event)).length < 2 || (chunks?.length ?? 2) < 2) return [];
        const results = pairs.filter(
          ({ py }) => py.kind === 'result' && !py.outside && calls.some((call) => call.py.call === py.call),
        );
        const inEvents = (side: 'py' | 'js') => (step: Step) =>
          [...calls, ...results].some((pair) => pair[side].event === step.event);
        const moved = pairs
          .map(({ py }) => py)
          .filter((step) =>
            step.outside ? step.isCopy && (step.kind === 'call' || step.kind === 'result') : inEvents('py')(step),
          );
        // adk-python saves only the last write of each key that the calls make.
        const overwritten = only.js.filter(
          (step) =>
            isStateWrite(step) &&
            inEvents('js')(step) &&
            moved.some(({ kind, name }) => kind === 'state' && name === step.name),
        );
        const inHistory = ({ about }: Located) =>
          Object.values(about.items ?? {}).some((item) => calls.some(({ py }) => py.name === item?.name)) &&
          (!isPair(about.items ?? {}) || about.pointer?.endsWith('/@joined') === true);
        const apart: Occurrence = { affects: 'value', explains: [arrangementOf(moved), ...overwritten, inHistory] };
        // A transfer in an earlier chunk is carried out at once. The later calls follow it, and their agent is asked again.
        const early = calls.find(
          ({ js }) => js.name === TRANSFER_TOOL && calls.some((call) => call.js.event > js.event),
        );
        if (!early) return [apart];
        const overruled = only.js.filter((step) => step.kind === 'transfer' && inEvents('js')(step));
        const asked = onlyRequests.js.filter(
          ({ turn, agent, position }) =>
            turn === index && agent === early.js.author && position.step > early.js.position.step,
        );
        return [apart, { affects: 'branch', explains: [...overruled, ...asked], after: early }];
      }),
    ),
};
