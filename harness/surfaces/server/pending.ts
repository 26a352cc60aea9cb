import type { Answer } from '../../core/case.ts';
import { CONFIRMATION_CALL } from '../../core/framework-calls.ts';
import { asList, asObject, asText, type JsonObject, sameJson, valueAt } from '../../core/json.ts';
import type { FunctionResponse } from './protocol.ts';

/** The responses that a query stands for, or the first answer that no call fits. */
export function resolveAnswers(answers: Answer[], session: JsonObject | undefined): FunctionResponse[] | Answer {
  const { pending, answered } = longRunningCalls(session);
  const responses: FunctionResponse[] = [];
  for (const answer of answers) {
    // importer/queries.ts counts `nth` in this same order.
    const fitting = [...pending, ...(mayRepeat(answer) ? answered : [])].filter((call) => fits(answer, call));
    const taken = (call: JsonObject) => responses.some(({ id }) => id === call.id);
    const call = answer.nth === undefined ? fitting.find((each) => !taken(each)) : fitting[answer.nth - 1];
    if (!call || (taken(call) && !mayRepeat(answer))) return answer;
    const decision = answer.answer === undefined ? { confirmed: answer.approve !== undefined } : {};
    responses.push({ id: asText(call.id), name: asText(call.name), response: { ...decision, ...answer.with } });
  }
  return responses;
}

/** A job may report progress before its result. A second approval could run a tool twice, so it must be spelt out. */
const mayRepeat = ({ answer, nth }: Answer): boolean =>
  answer !== undefined && (answer !== CONFIRMATION_CALL || nth !== undefined);

/**
 * The calls that wait for the user, oldest first, and those that the user has answered, latest answer first. A tool's
 * interim result leaves its call pending.
 */
export function longRunningCalls(session: JsonObject | undefined): { pending: JsonObject[]; answered: JsonObject[] } {
  const pending = new Map<unknown, JsonObject>();
  const answered = new Map<unknown, JsonObject>();
  for (const event of asList(session?.events).map(asObject)) {
    for (const part of asList(asObject(event.content).parts).map(asObject)) {
      const call = asObject(part.functionCall);
      if (asList(event.longRunningToolIds).includes(call.id ?? null)) {
        pending.set(call.id, call);
        // A workflow node may ask again under the same id.
        answered.delete(call.id);
      }
      const { id } = asObject(part.functionResponse);
      const settled = event.author === 'user' && (pending.get(id) ?? answered.get(id));
      if (!settled) continue;
      pending.delete(id);
      answered.delete(id);
      answered.set(id, settled);
    }
  }
  return { pending: [...pending.values()], answered: [...answered.values()].reverse() };
}

function fits({ approve, reject, answer, args = {} }: Answer, call: JsonObject): boolean {
  if (answer === undefined && call.name !== CONFIRMATION_CALL) return false;
  const meant = answer === undefined ? asObject(asObject(call.args).originalFunctionCall) : call;
  return (
    meant.name === (answer ?? approve ?? reject) &&
    Object.entries(args).every(([key, value]) => sameJson(valueAt(meant.args, [key]), value))
  );
}
