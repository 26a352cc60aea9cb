import { asList, asObject, type JsonObject, mapValues, sameJson, valueAt } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { isSkillTool } from '../../harness/known/skills.ts';

const RENAMED = new Map([
  ['load_skill', { from: 'name', to: 'skill_name' }],
  ['load_skill_resource', { from: 'path', to: 'file_path' }],
]);

export const recogniser: Recogniser = {
  edits(view) {
    const renamingOf = (tool: string) => (isSkillTool(view, tool) ? RENAMED.get(tool) : undefined);
    const declarations = view.requests.flatMap(({ py, js }) => {
      const tools = mapValues(js.tools, (tool, name) => {
        const { from = '', to = '' } = renamingOf(name) ?? {};
        if (!to || !valueAt(py.tools, [name, 'parameters', 'properties', to])) return tool;
        const schema = asObject(asObject(tool).parameters);
        const required = asList(schema.required).map((each) => (each === from ? to : each));
        const properties = renamed(asObject(schema.properties), from, to);
        return { ...asObject(tool), parameters: { ...schema, properties, required } };
      });
      return sameJson(tools, js.tools) ? [] : [set(js, { tools })];
    });
    const results = view.facts.flatMap(({ py, js }) => {
      const { from = '', to = '' } = renamingOf(js.name) ?? {};
      const isRenamed = js.kind === 'result' && to in asObject(py.value) && from in asObject(js.value);
      return isRenamed ? [set(js, { value: renamed(asObject(js.value), from, to) })] : [];
    });
    return [...declarations, ...results];
  },
};

const renamed = (map: JsonObject, from: string, to: string): JsonObject =>
  Object.fromEntries(Object.entries(map).map(([key, value]) => [key === from ? to : key, value]));
