import { asObject, sameJson } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import type { Outline } from '../../harness/core/outline.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { bothDeclare } from '../../harness/known/evidence.ts';
import type { HistoryItem, Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.facts
      .filter(({ py, js }) => {
        const text = js.kind === 'result' ? asObject(js.value).result : undefined;
        return (
          typeof text === 'string' &&
          sameJson(tryParseJson(text), py.value) &&
          bothDeclare(view, (outline) => endsTyped(outline, js.name))
        );
      })
      .map(({ py }) => ({ affects: 'value', explains: [py as Step | HistoryItem] })),
};

function endsTyped(outline: Outline, group: string): boolean {
  const { kind = 'llm', children = [] } = memberOf(outline, group) ?? {};
  const last = children.at(-1);
  return kind !== 'llm' && last !== undefined && (memberOf(outline, last)?.hasOutputSchema ?? endsTyped(outline, last));
}
