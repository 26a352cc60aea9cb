// What detectors ask of credentials.

import { isObject, type Json, mapValues, omit, valueAt } from '../core/json.ts';
import type { RuleName } from '../core/rules.ts';

/** The fields of a credential that adk-python's server does not send. */
const SECRETS = [
  ...['apiKey', 'password', 'token', 'additionalHeaders', 'privateKey', 'privateKeyId'],
  ...['clientSecret', 'authCode', 'authResponseUri', 'codeVerifier', 'accessToken', 'refreshToken', 'idToken'],
];

/** The value without those secrets of its credentials that the other value lacks at the same place. */
export function withoutSecretsMissingFrom(other: Json | undefined, value: Json, inCredential = false): Json {
  if (!isObject(value) || !isObject(other)) return value;
  const isCredential = inCredential || typeof value.authType === 'string';
  const missing = isCredential ? SECRETS.filter((key) => other[key] === undefined) : [];
  return mapValues(omit(value, missing), (item, key) =>
    withoutSecretsMissingFrom(valueAt(other, [key]), item, isCredential),
  );
}

/** What a turn breaks when it fails before it has resumed its tool. */
export const RULES_OF_A_RESUMED_TOOL: RuleName[] = [
  'outcome',
  'errors',
  'results',
  'texts',
  'finalText',
  'serviceRequests',
];
