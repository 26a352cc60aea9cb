import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import {
  asObject,
  asText,
  isObject,
  type Json,
  type JsonObject,
  mapValues,
  sameJson,
  valueAt,
} from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

// Either may have been masked as a volatile value.
const RANDOM_ON_PY = /^([A-Za-z\d]{30}|‹varying text#\d+›)$/;
const RANDOM_ON_JS = /^([\da-f]{8}-[\da-f-]{27}|‹UUID#\d+›)$/;

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps.flatMap(({ py, js }) => {
      if (js.name !== CREDENTIAL_CALL && !(js.kind === 'signal' && js.name === 'credentialRequest')) return [];
      const value = writtenLike(py.value, js.value);
      return sameJson(value, js.value) ? [] : [set(js, { value })];
    }),
};

function writtenLike(py: Json | undefined, js: Json): Json {
  if (!isObject(py) || !isObject(js)) return js;
  return mapValues(js, (item, key) =>
    key === 'oauth2' && js.authType && isObject(item)
      ? clientLike(asObject(py.oauth2), item)
      : writtenLike(valueAt(py, [key]), item),
  );
}

function clientLike(py: JsonObject, js: JsonObject): JsonObject {
  const areRandom = RANDOM_ON_PY.test(asText(py.state)) && RANDOM_ON_JS.test(asText(js.state));
  const isDefault = py.tokenEndpointAuthMethod === 'client_secret_basic' && js.tokenEndpointAuthMethod === undefined;
  return {
    ...js,
    ...(isDefault && { tokenEndpointAuthMethod: py.tokenEndpointAuthMethod }),
    ...(areRandom && { state: py.state }),
    ...((areRandom || py.state === js.state) && sameJson(partsOfLink(py), partsOfLink(js)) && { authUri: py.authUri }),
  };
}

function partsOfLink({ authUri, state }: JsonObject): Json {
  const [address = '', ...fields] = asText(authUri).split(/[?&]/);
  return [address, ...fields.map((field) => (field === `state=${state}` ? 'state' : field)).sort()];
}
