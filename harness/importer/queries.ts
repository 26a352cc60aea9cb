import type { Answer, Query, Surface } from '../core/case.ts';
import { CONFIRMATION_CALL } from '../core/framework-calls.ts';
import { asObject, asText, type JsonObject, omit } from '../core/json.ts';
import { partsOf } from '../trace/event-facts.ts';
import { callsIn, gatedCall, isSameCall, responsesIn } from './calls.ts';
import { LongRunningCalls } from './long-running-calls.ts';

/** Stands where a case needs a text that the recording lacks. */
export const NO_TEXT = '(no text)';

/** The user's side of a recording: the message that opens each turn. */
export function queriesOf(turns: JsonObject[][], warn: (warning: string) => void): Query[] {
  const calls = new LongRunningCalls(turns.flat());
  const everyCall = turns.flat().flatMap(callsIn);
  return turns.map((events, index) => {
    const [message = {}] = events;
    const responses = responsesIn(message);
    const answers = answersOf(responses, calls);
    for (const event of events) calls.see(event);

    for (const { name } of responses.filter((response) => !everyCall.some((call) => isSameCall(call, response))))
      warn(
        `In turn ${index + 1} the user answers a call to "${asText(name)}" that the recording lacks. Check that "model" leads to one.`,
      );
    const text = partsOf(message)
      .map((part) => asText(part.text))
      .join('');
    if (answers.length > 0 && text)
      warn(`A query holds either text or answers, so the user's text in turn ${index + 1} is dropped.`);
    if (answers.length === 0 && !text)
      warn(`The recording has no text from the user for turn ${index + 1}. Replace "${NO_TEXT}" under "queries".`);
    return answers.length > 0 ? answers : text || NO_TEXT;
  });
}

/** `adk run`, the default, carries only text. */
export const surfaceFor = (queries: Query[]): Surface | undefined =>
  queries.every((query) => typeof query === 'string') ? undefined : 'server';

function answersOf(responses: JsonObject[], calls: LongRunningCalls): Answer[] {
  const addressed = calls.addressedBy(responses);
  return responses.map(({ name, response }, index): Answer => {
    const [call, fields] = [addressed[index], asObject(response)];
    if (!call) return { answer: asText(name), with: fields };
    const isRepeat = !calls.pending.includes(call) || addressed.indexOf(call) < index;
    const isConfirmation = call.name === CONFIRMATION_CALL;
    const tool = isConfirmation ? asText(gatedCall(call).name) : '';
    if (tool && !isRepeat && typeof fields.confirmed === 'boolean') {
      const rest = omit(fields, ['confirmed']);
      const requests = calls.pending.filter((each) => each.name === call.name && gatedCall(each).name === tool);
      return {
        [fields.confirmed ? 'approve' : 'reject']: tool,
        with: Object.keys(rest).length > 0 ? rest : undefined,
        nth: requests.length > 1 ? requests.indexOf(call) + 1 : undefined,
      };
    }
    const namesakes = [...calls.pending, ...(isRepeat ? calls.answered : [])].filter((each) => each.name === call.name);
    // Only `nth` repeats a confirmation, or answers one call twice in one message.
    const needsNth = namesakes.length > 1 || (isRepeat && isConfirmation) || addressed.indexOf(call) < index;
    return { answer: asText(call.name), with: fields, nth: needsNth ? namesakes.indexOf(call) + 1 : undefined };
  });
}
