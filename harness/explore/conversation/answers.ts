import type { Answer, Query } from '../../core/case.ts';
import { CONFIRMATION_CALL, CREDENTIAL_CALL, INPUT_CALL } from '../../core/framework-calls.ts';
import { asList, asObject, asText, canonical, isObject, type JsonObject } from '../../core/json.ts';
import { byText, unique, uniqueBy } from '../../core/lists.ts';
import { longRunningCalls } from '../../surfaces/server/pending.ts';
import type { Dice } from '../dice.ts';
import type { Manner } from './replies.ts';
import { Values } from './values.ts';

/** The user's responses to some of the calls that wait. Absent if none does, or if the user talks past them. */
export function drawResponses(session: JsonObject | undefined, manner: Manner, dice: Dice): Query | undefined {
  const pending = withoutRivalCredentials(longRunningCalls(session).pending, session);
  // Concurrent branches ask in any order, so a call is picked by what it says and never by its place.
  const picks = pending
    .map((call) => ({ call, pick: pickOf(call, pending) }))
    .sort((a, b) => byText(canonical(a.pick), canonical(b.pick)));
  const answerable = uniqueBy(picks, ({ pick }) => canonical(pick));
  if (answerable.length === 0 || dice.chance(manner.features.has('otherWords') ? 0.5 : 0.05)) return undefined;
  const chosen = dice.chance(0.6) ? answerable : dice.some(answerable, 1);
  return chosen.map(({ call, pick: { name, args } }): Answer => {
    if (call.name === CONFIRMATION_CALL)
      return { [dice.chance(0.7) ? 'approve' : 'reject']: name, ...(args && { args }) };
    return { answer: name, ...(args && { args }), with: responseTo(call, manner, dice) };
  });
}

/** Requests for a credential all say the same, so those of concurrent branches cannot be told apart. */
function withoutRivalCredentials(pending: JsonObject[], session: JsonObject | undefined): JsonObject[] {
  const ids = pending.filter(({ name }) => name === CREDENTIAL_CALL).map(({ id }) => id);
  const branches = asList(session?.events)
    .map(asObject)
    .flatMap(({ longRunningToolIds, branch }) =>
      asList(longRunningToolIds).some((id) => ids.includes(id)) ? [branch] : [],
    );
  return unique(branches).length > 1 ? pending.filter(({ id }) => !ids.includes(id)) : pending;
}

const meantBy = (call: JsonObject): JsonObject =>
  call.name === CONFIRMATION_CALL ? asObject(asObject(call.args).originalFunctionCall) : call;

function pickOf(call: JsonObject, pending: JsonObject[]): { name: string; args?: JsonObject } {
  const { name, args } = meantBy(call);
  const isAlone = pending.filter((each) => meantBy(each).name === name).length === 1;
  if (isAlone || name === CREDENTIAL_CALL) return { name: asText(name) };
  return {
    name: asText(name),
    args: name === INPUT_CALL ? { message: asObject(args).message ?? null } : asObject(args),
  };
}

function responseTo({ name, args }: JsonObject, { material }: Manner, dice: Dice): JsonObject {
  const { authConfig, auth_config, responseSchema, response_schema } = asObject(args);
  if (name === CREDENTIAL_CALL) {
    const config = asObject(authConfig ?? auth_config);
    const authScheme = config.authScheme ?? config.auth_scheme;
    const credentialKey = config.credentialKey ?? config.credential_key;
    return { authScheme, credentialKey, exchangedAuthCredential: { authType: 'apiKey', apiKey: 'made-up-key' } };
  }
  if (name !== INPUT_CALL) return { status: 'done' };
  const schema =
    responseSchema ??
    response_schema ??
    dice.pick([{ type: 'string' }, { properties: { size: { type: 'integer' } }, required: ['size'] }]);
  const value = new Values(dice, material).fitting(asObject(schema));
  return isObject(value) ? value : { result: value };
}
