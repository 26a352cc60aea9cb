import type { Answer, Query } from '../core/case.ts';
import { CONFIRMATION_CALL } from '../core/framework-calls.ts';
import { asList, asObject, asText, type JsonObject, omit } from '../core/json.ts';
import { partsOf } from '../trace/event-facts.ts';

/** The user's side of a session: the message that opens each turn. */
export function queriesOf(turns: JsonObject[][], warn: (warning: string) => void): Query[] {
  const pending = new Map<string, JsonObject>();
  return turns.map((events, index) => {
    const parts = partsOf(events[0] ?? {});
    const responses = parts.flatMap(({ functionResponse }) => (functionResponse ? [asObject(functionResponse)] : []));
    const answers = responses.map((response) => answerOf(response, pending));
    for (const { id } of responses) pending.delete(asText(id));
    for (const event of events) {
      for (const call of partsOf(event).map(({ functionCall }) => asObject(functionCall))) {
        if (asList(event.longRunningToolIds).includes(call.id ?? null)) pending.set(asText(call.id), call);
      }
    }

    const text = parts.map((part) => asText(part.text)).join('');
    const carried = answers.length > 0 ? responses.length : parts.filter((part) => part.text !== undefined).length;
    if (carried < parts.length)
      warn(
        `A query holds either text or answers, so some parts of the user's message in turn ${index + 1} are left out.`,
      );
    return answers.length > 0 ? answers : text || '(no text)';
  });
}

function answerOf({ id, name, response }: JsonObject, pending: Map<string, JsonObject>): Answer {
  const nameOf = (call: JsonObject | undefined) =>
    asText(call?.name === CONFIRMATION_CALL ? asObject(asObject(call.args).originalFunctionCall).name : call?.name);
  const call = pending.get(asText(id));
  const namesakes = [...pending.values()].filter((each) => each.name === call?.name && nameOf(each) === nameOf(call));
  const nth = call && namesakes.length > 1 ? namesakes.indexOf(call) + 1 : undefined;
  const fields = asObject(response);
  if (name !== CONFIRMATION_CALL || !call || typeof fields.confirmed !== 'boolean') {
    return { answer: asText(name), with: fields, nth: name === CONFIRMATION_CALL ? undefined : nth };
  }
  const rest = omit(fields, ['confirmed']);
  return {
    [fields.confirmed ? 'approve' : 'reject']: nameOf(call),
    with: Object.keys(rest).length > 0 ? rest : undefined,
    nth,
  };
}
