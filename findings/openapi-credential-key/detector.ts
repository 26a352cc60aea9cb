import { isObject, type Json, mapValues, sameJson } from '../../harness/core/json.ts';
import { withoutSecretsMissingFrom } from '../../harness/known/credentials.ts';
import { drop, type Recogniser } from '../../harness/known/recogniser.ts';
import { camelCase } from '../../harness/trace/spelling.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';

const KEPT = /^([A-Za-z\d]+)_(?:.*_)?existing_exchanged_credential$/;

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ only }) =>
      only.js.filter(isStateWrite).flatMap((js) => {
        const type = KEPT.exec(js.name)?.[1];
        const py = type && only.py.filter(isStateWrite).find(({ name }) => KEPT.exec(name)?.[1] === type);
        if (!py) return [];
        const ours = inCamelCase(py.value);
        return sameJson(ours, withoutSecretsMissingFrom(ours, js.value)) ? [drop(py), drop(js)] : [];
      }),
    ),
};

const inCamelCase = (value: Json): Json =>
  isObject(value)
    ? Object.fromEntries(Object.entries(mapValues(value, inCamelCase)).map(([key, item]) => [camelCase(key), item]))
    : value;
