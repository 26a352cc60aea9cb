import type { Answer } from '../../core/case.ts';
import { CONFIRMATION_CALL } from '../../core/framework-calls.ts';
import { asList, asObject, asText, type JsonObject, sameJson, valueAt } from '../../core/json.ts';
import type { FunctionResponse } from './protocol.ts';

/** The responses that a query stands for, or the first answer that no pending call fits. */
export function resolveAnswers(answers: Answer[], session: JsonObject | undefined): FunctionResponse[] | Answer {
  const pending = pendingCalls(session);
  const responses: FunctionResponse[] = [];
  for (const answer of answers) {
    const fitting = pending.filter((call) => fits(answer, call));
    const taken = (call: JsonObject) => responses.some(({ id }) => id === call.id);
    const call = answer.nth === undefined ? fitting.find((each) => !taken(each)) : fitting[answer.nth - 1];
    if (!call || taken(call)) return answer;
    const decision = answer.answer === undefined ? { confirmed: answer.approve !== undefined } : {};
    responses.push({ id: asText(call.id), name: asText(call.name), response: { ...decision, ...answer.with } });
  }
  return responses;
}

/** Long-running calls that the user has not answered, oldest first. A tool's interim result leaves its call pending. */
function pendingCalls(session: JsonObject | undefined): JsonObject[] {
  const pending = new Map<unknown, JsonObject>();
  for (const event of asList(session?.events).map(asObject)) {
    for (const part of asList(asObject(event.content).parts).map(asObject)) {
      const call = asObject(part.functionCall);
      if (asList(event.longRunningToolIds).includes(call.id ?? null)) pending.set(call.id, call);
      if (event.author === 'user') pending.delete(asObject(part.functionResponse).id);
    }
  }
  return [...pending.values()];
}

function fits({ approve, reject, answer, args = {} }: Answer, call: JsonObject): boolean {
  if (answer === undefined && call.name !== CONFIRMATION_CALL) return false;
  const meant = answer === undefined ? asObject(asObject(call.args).originalFunctionCall) : call;
  return (
    meant.name === (answer ?? approve ?? reject) &&
    Object.entries(args).every(([key, value]) => sameJson(valueAt(meant.args, [key]), value))
  );
}
