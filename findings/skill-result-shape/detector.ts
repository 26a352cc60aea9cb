import { asText, isObject, type Json, mapValues, omit, sameJson, valueAt } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { isSkillTool } from '../../harness/known/skills.ts';

const OPTIONAL = ['license', 'compatibility', 'allowed_tools'];

export const recogniser: Recogniser = {
  edits: (view) =>
    view.facts
      .filter(({ js }) => js.kind === 'result' && isSkillTool(view, js.name))
      .flatMap(({ py, js }) => {
        const value = shapedLike(js.value, py.value);
        return sameJson(value, py.value) ? [] : [set(py, { value })];
      }),
};

function shapedLike(js: Json | undefined, py: Json): Json {
  if (typeof py === 'string' && py.startsWith('<available_skills>'))
    return tight(py) === tight(asText(js)) ? asText(js) : py;
  if (Array.isArray(py)) return py.map((item, index) => shapedLike(valueAt(js, [index]), item));
  if (!isObject(py) || !isObject(js)) return py;
  const unset = OPTIONAL.filter((key) => py[key] === null && js[key] === undefined);
  return mapValues(omit(py, unset), (item, key) => shapedLike(valueAt(js, [key]), item));
}

const tight = (xml: string): string => xml.replaceAll(/\s*(<[^>]*>)\s*/g, '$1');
