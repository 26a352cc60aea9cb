import { leavesOf, mapTexts, sameJson } from '../../harness/core/json.ts';
import { drop, type Recogniser, set } from '../../harness/known/recogniser.ts';

const DECISIONS = 'orcas_tool_call_security_check_states';
const PREFACE = /^(?:[\w ]+ rejected by policy engine|Policy engine requires [^.]+)\. Reason: /;

export const recogniser: Recogniser = {
  edits({ traces, turns, facts }) {
    if (!traces.js.outline?.plugins.some(({ kind }) => kind === 'SecurityPlugin')) return [];
    const writes = turns.flatMap(({ only }) =>
      only.js.filter(({ kind, name }) => kind === 'state' && name === DECISIONS),
    );
    const reasons = facts.flatMap(({ py, js }) => {
      const value = mapTexts(js.value, (text) =>
        leavesOf(py.value).includes(text) ? text : text.replace(PREFACE, ''),
      );
      return sameJson(value, js.value) ? [] : [set(js, { value })];
    });
    return [...writes.map(drop), ...reasons];
  },
};
