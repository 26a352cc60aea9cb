import type { Located } from '../../harness/compare/difference.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { bothDeclare } from '../../harness/known/evidence.ts';
import { holdsLiteralOf, isPluginsWrite } from '../../harness/known/plugins.ts';
import { errorInResult } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences(view) {
    const { py, js } = view.traces;
    if (js.via !== 'run' || !py.outline || !bothDeclare(view, ({ plugins }) => plugins.length > 0)) return [];
    const { plugins } = py.outline;
    const hasErrorHook = plugins.some(({ hooks }) => hooks.includes('onToolError'));
    const writes = view.turns.flatMap((turn) =>
      turn.only.py.filter((step) => isPluginsWrite(view, turn, step, plugins)),
    );
    const caught = view.steps.filter(
      (pair) =>
        hasErrorHook &&
        errorInResult(pair.js).startsWith('Error in tool') &&
        !errorInResult(pair.py).startsWith('Invoking'),
    );
    const worded = (difference: Located) => difference.about.key === undefined && holdsLiteralOf(plugins, difference);
    return [
      { affects: 'value', explains: [...writes, ...caught.map((pair) => pair.py)] },
      { affects: 'branch', explains: [worded] },
    ];
  },
  symptoms: ({ via, outline }, runtime) =>
    runtime === 'js' && via === 'run' && outline?.plugins.length
      ? [{ turn: 0, rules: ['state'], keys: outline.plugins.flatMap(({ literals }) => literals) }]
      : [],
};
