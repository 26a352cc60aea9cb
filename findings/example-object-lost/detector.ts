import { escapeRegExp } from '../../harness/core/lists.ts';
import { type Cause, within } from '../../harness/known/cause.ts';
import type { RequestTrace } from '../../harness/trace/trace.ts';

const LOST = '=[object Object]';

const losesObject = ({ instruction: { text } }: RequestTrace): boolean =>
  text.slice(text.indexOf('<EXAMPLES>'), text.lastIndexOf('<EXAMPLES>')).includes(LOST);

export const cause: Cause = {
  occurrences: ({ requests }) =>
    requests
      .filter(({ py, js }) => {
        if (!losesObject(js)) return false;
        const withObjects = js.instruction.text.split(LOST).map(escapeRegExp).join('=\\{.*\\}');
        return new RegExp(`^${withObjects}$`).test(py.instruction.text);
      })
      .map(({ py }) => ({ affects: 'value', explains: [within(py, '/instruction/text')] })),
  symptoms: ({ requests }, runtime) =>
    runtime === 'js' ? requests.filter(losesObject).map(({ turn }) => ({ turn, rules: ['requests'] })) : [],
};
