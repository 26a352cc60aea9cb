import type { Located } from '../../harness/compare/difference.ts';
import type { Plugin } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, loneInEvent } from '../../harness/known/evidence.ts';
import { holdsLiteralOf, isPluginsWrite, liesInWordsOf, requestsSparedBy } from '../../harness/known/plugins.ts';
import type { TurnView } from '../../harness/known/view.ts';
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
    const worded = (difference: Located) => difference.about.key === undefined && liesInWordsOf(plugins, difference);
    return [
      { affects: 'value', explains: [...writes, ...caught.map((pair) => pair.py)] },
      { affects: 'branch', explains: [worded] },
      ...view.turns.flatMap((turn) => [...requestsSparedBy(plugins, view, turn), ...workReplacedBy(plugins, turn)]),
    ];
  },
  symptoms: ({ via, outline }, runtime) =>
    runtime === 'js' && via === 'run' && outline?.plugins.length
      ? [{ turn: 0, rules: ['state'], keys: outline.plugins.flatMap(({ literals }) => literals) }]
      : [],
};

/** What adk-js does where a hook has answered for a tool, or has replaced the model's reply. */
function workReplacedBy(plugins: Plugin[], { pairs, only }: TurnView): Occurrence[] {
  const results = pairs.filter(
    ({ py, js }) => py.kind === 'result' && holdsLiteralOf(plugins, { reference: py.value, candidate: js.value }),
  );
  const texts = only.py.filter(
    ({ kind, value, outside }) => kind === 'text' && !outside && holdsLiteralOf(plugins, { reference: value }),
  );
  return [
    ...results.map(({ js }) => loneInEvent(only.js, js)),
    ...texts.map((text) =>
      only.js.filter(({ author, role }) => author === text.author && role === 'model').slice(0, 1),
    ),
  ].map((explains) => ({ affects: 'branch', explains }));
}
