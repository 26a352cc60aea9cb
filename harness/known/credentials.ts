// What detectors ask of credentials.

import { isObject, type Json, mapValues, omit, valueAt } from '../core/json.ts';
import type { Trace } from '../trace/trace.ts';
import type { Symptom } from './cause.ts';
import { failureWith } from './evidence.ts';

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

/** A symptom for each turn that failed in these words, and so resumed no tool. */
export const failedTurns = ({ turns }: Trace, words: RegExp): Symptom[] =>
  turns.flatMap((each, turn): Symptom[] =>
    failureWith(each, words).length > 0
      ? [{ turn, rules: ['outcome', 'errors', 'results', 'texts', 'finalText', 'serviceRequests'] }]
      : [],
  );
