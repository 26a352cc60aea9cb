import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holdsLiteralOf } from '../../harness/known/plugins.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) => {
    const plugins = (traces.py.outline?.plugins ?? []).filter(({ hooks }) => hooks.includes('onEvent'));
    const isHooks = ({ name, value }: Step) => holdsLiteralOf(plugins, { reference: [name, value] });
    return turns.map(
      ({ only }): Occurrence => ({
        affects: 'value',
        explains: only.py.filter((step) => step.author === 'model' && isHooks(step)),
      }),
    );
  },
};
