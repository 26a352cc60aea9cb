import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

const NOTE = /\[A2A file reference not loaded: name="[^"]*", mime="([^"]*)"\]/g;

const usersTexts = (turn: Turn): Step[] =>
  savedSteps(turn).filter(({ author, kind }) => author === 'user' && kind === 'text');
const joined = (texts: Step[]): string => texts.map(({ value }) => asText(value)).join('');

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ py, js, only }): Occurrence[] => {
      // A note joins the texts around it, so it is all of the user's words that must agree.
      const [ours, theirs] = [usersTexts(py), usersTexts(js)];
      const types = [...joined(ours).matchAll(NOTE)].map(([, type = '']) => type);
      const references = only.js.filter(({ author, name }) => author === 'user' && name === 'fileData');
      const isOnlyCause =
        types.length > 0 &&
        joined(ours).replaceAll(NOTE, '') === joined(theirs) &&
        sameJson(
          types,
          references.map(({ value }) => asText(asObject(value).mimeType)),
        );
      return isOnlyCause ? [{ affects: 'value', explains: [...ours, ...theirs, ...references] }] : [];
    }),
};
