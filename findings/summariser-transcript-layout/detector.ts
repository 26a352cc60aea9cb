import { asText } from '../../harness/core/json.ts';
import { isBare } from '../../harness/known/compaction.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { JS_EVENT_HEADING, readTranscript } from '../../harness/trace/requests/summary-prompt.ts';

export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests
      .filter(({ py, js }) => [py, js].every((each) => isBare(each) && each.history.length === 1))
      .flatMap(({ py, js }) => {
        const theirs = asText(js.history[0]?.value);
        const start = theirs.search(JS_EVENT_HEADING);
        const prompt = theirs.slice(0, start);
        if (start < 0 || !asText(py.history[0]?.value).startsWith(prompt)) return [];
        return [py, js].map((request) =>
          set(request, {
            history: request.history.flatMap((item) => [
              { ...item, value: prompt },
              ...readTranscript(asText(item.value).slice(start)),
            ]),
          }),
        );
      }),
};
