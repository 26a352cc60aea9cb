import { asList, asObject, asText, valueAt } from '../../core/json.ts';
import type { ModelAnswer } from '../model.ts';

/** Why an answer says nothing about the runtimes, in the service's own words where it has any. */
export function voidCause({ status, responses }: ModelAnswer): string | undefined {
  const field = (...keys: (string | number)[]) =>
    responses.map((each) => asText(valueAt(each, keys))).findLast(Boolean);
  const error = quoted(field('error', 'message'));
  if (status === 429 || status === 408 || status >= 500) return `the model answered ${status}${error}`;
  if (status !== 200) return undefined;
  if (responses.some((each) => asObject(each).error)) return `the model's reply broke off with an error${error}`;

  const blocked = field('promptFeedback', 'blockReason');
  if (blocked)
    return `the model blocked the prompt as ${blocked}${quoted(field('promptFeedback', 'blockReasonMessage'))}`;
  const finish = field('candidates', 0, 'finishReason') ?? 'STOP';
  const detail = quoted(field('candidates', 0, 'finishMessage'));
  if (finish === 'MALFORMED_FUNCTION_CALL') return `the model wrote a malformed function call${detail}`;

  const parts = responses.flatMap((each) => asList(valueAt(each, ['candidates', 0, 'content', 'parts']))).map(asObject);
  const says = parts.some(
    ({ text, thought, thoughtSignature: _, ...rest }) => (text && !thought) || Object.keys(rest).length > 0,
  );
  if (says) return undefined;
  return finish === 'STOP'
    ? 'the model sent an empty completion'
    : `the model stopped for ${finish} before it said anything${detail}`;
}

const quoted = (message: string | undefined): string =>
  message ? ` ("${message.replaceAll(/\s+/g, ' ').slice(0, 600)}")` : '';
