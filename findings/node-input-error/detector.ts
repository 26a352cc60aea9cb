import { asText, valueAt } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import type { Step } from '../../harness/trace/trace.ts';

// Each captures the node, and the first field that is at fault.
const ON_PY = /validation errors? for dynamic node '(\w+)'\n(\w+)/;
const ON_JS = /^Node '(\w+)' input does not match its inputSchema:.*?"path": \[\s*"(\w+)"/s;

const faultIn = ({ kind, value }: Step, words: RegExp): string | undefined =>
  kind === 'error'
    ? words
        .exec(asText(valueAt(value, ['message'])))
        ?.slice(1)
        .join('.')
    : undefined;

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ only }) =>
      only.js.flatMap((js): Occurrence[] => {
        const fault = faultIn(js, ON_JS);
        const same = only.py.filter((py) => fault !== undefined && faultIn(py, ON_PY) === fault);
        return same.length > 0 ? [{ affects: 'value', explains: [js, ...same] }] : [];
      }),
    ),
};
