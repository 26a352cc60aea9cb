import { sameJson, toPointer } from '../../harness/core/json.ts';
import { type Cause, type Occurrence, within } from '../../harness/known/cause.ts';
import { mcpToolsetOf } from '../../harness/known/toolsets.ts';

export const cause: Cause = {
  occurrences({ requests, traces }): Occurrence[] {
    const lacking = requests.flatMap(({ py, js }) => {
      const [ours, theirs] = [mcpToolsetOf(traces.py, py), mcpToolsetOf(traces.js, js)];
      if (!ours?.prefix || ours.prefix !== theirs?.prefix || !sameJson(ours.filter, theirs.filter)) return [];
      return (ours.filter ?? [])
        .map((name) => `${ours.prefix}_${name}`)
        .filter((name) => !Object.hasOwn(js.tools, name))
        .map((name) => within(py, toPointer(['tools', name])));
    });
    return lacking.length > 0 ? [{ affects: 'branch', explains: lacking }] : [];
  },
};
