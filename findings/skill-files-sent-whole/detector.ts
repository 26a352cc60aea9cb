import { asList, asObject, isObject, sameJson } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { isSkillTool } from '../../harness/known/skills.ts';

export const recogniser: Recogniser = {
  edits: (view) =>
    view.facts.flatMap(({ py, js }) => {
      const [ours, theirs] = [py, js].map(({ value }) => asObject(value).resources);
      if (js.kind !== 'result' || js.name !== 'load_skill' || !isSkillTool(view, js.name) || !isObject(theirs))
        return [];
      const names = Object.entries(theirs).flatMap(([folder, files]) =>
        Object.keys(asObject(files)).map((file) => `${folder}/${file}`),
      );
      return !isObject(ours) && sameJson(names.sort(), asList(ours).toSorted())
        ? [set(js, { value: { ...asObject(js.value), resources: ours } })]
        : [];
    }),
};
