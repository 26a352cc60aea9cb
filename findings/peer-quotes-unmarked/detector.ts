import { asList, asObject, type Json } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { withoutFences } from '../../harness/trace/requests/fences.ts';
import { PREAMBLE } from '../../harness/trace/requests/history.ts';

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps
      .filter(({ py }) => py.kind === 'peer-request')
      .flatMap(({ py, js }) => {
        const [ours, theirs] = [asList(asObject(py.value).parts), asList(asObject(js.value).parts)];
        const parts = ours.map((part, index) => (unmarked(part) === theirs[index] ? unmarked(part) : part));
        return parts.some((part, index) => part !== ours[index])
          ? [set(py, { value: { ...asObject(py.value), parts } })]
          : [];
      }),
};

function unmarked(part: Json): Json {
  if (typeof part !== 'string') return part;
  return PREAMBLE.test(part) ? 'For context:' : withoutFences(part.replace(':\n<<<BEGIN_', ': <<<BEGIN_'));
}
