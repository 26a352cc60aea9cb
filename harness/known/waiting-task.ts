import { asText } from '../core/json.ts';
import type { Step, Turn } from '../trace/trace.ts';

/** What adk-python's newer A2A executor answers to a message for a waiting task that holds no response. */
export const PYTHONS_REFUSAL = 'It was not provided a function response for the function call.';

/** The text with which adk-js's A2A server turns away a message that does not answer a pending call. */
export const refusalIn = ({ steps }: Turn): Step | undefined =>
  steps.find(
    ({ author, value }) =>
      author === 'last-status' && asText(value).startsWith('No input provided for function call id '),
  );
