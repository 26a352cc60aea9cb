import { asObject, asText, isObject, type JsonObject, sameJson, valueAt } from '../../harness/core/json.ts';
import { sameWords, wordsOf } from '../../harness/core/white-space.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { type Entry, sectionsIn } from './docstring.ts';

/** Moves what a tool's description says of each argument to that parameter, where the words are then compared. */
export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests.flatMap(({ py, js }) => {
      const [ours, theirs] = [{ ...py.tools }, { ...js.tools }];
      for (const [name, declaration] of Object.entries(py.tools)) {
        const other = valueAt(js.tools, [name]);
        if (!isObject(declaration) || !isObject(other) || isWholeCopy(declaration, other)) continue;
        const moved = withArgumentsMoved(declaration, other);
        if (sameJson(moved, declaration)) continue;
        ours[name] = moved;
        // A port may keep some or all of the list in its description too.
        theirs[name] = withArgumentsMoved(other, moved);
      }
      return sameJson(ours, py.tools) ? [] : [set(py, { tools: ours }), set(js, { tools: theirs })];
    }),
};

const propertiesOf = (tool: JsonObject): JsonObject => asObject(valueAt(tool, ['parameters', 'properties']));
const describedAs = (tool: JsonObject, name: string): string =>
  asText(valueAt(propertiesOf(tool), [name, 'description']));

const isWholeCopy = (py: JsonObject, js: JsonObject): boolean =>
  sameWords(py.description, js.description) &&
  Object.keys(propertiesOf(py)).every((name) => describedAs(py, name) || !describedAs(js, name));

function withArgumentsMoved(tool: JsonObject, other: JsonObject): JsonObject {
  const lines = asText(tool.description).split('\n');
  const properties = { ...propertiesOf(tool) };
  const taken = new Set<number>();
  for (const { heading, entries } of sectionsIn(lines)) {
    const moved = entries.filter((entry) => Object.hasOwn(properties, entry.name) || isContext(entry));
    for (const { name, type, words } of moved.filter((entry) => Object.hasOwn(properties, entry.name))) {
      const schema = asObject(properties[name]);
      const said = wordsOf(isType(type) ? words : `(${type.trim()}) ${words}`);
      const own = asText(schema.description);
      const description = sameWords(own, said) ? own : wordsOf(`${own} ${said}`);
      if (description) properties[name] = { ...schema, description: spacedLike(description, describedAs(other, name)) };
    }
    const isEmptied = moved.length > 0 && moved.length === entries.length;
    for (const index of [...moved.flatMap((entry) => entry.lines), ...(isEmptied ? heading : [])]) taken.add(index);
  }
  if (taken.size === 0) return tool;
  const rest = lines.filter((_, index) => !taken.has(index)).join('\n');
  return {
    ...tool,
    description: spacedLike(rest.trim(), asText(other.description)) || undefined,
    parameters: { ...asObject(tool.parameters), ...(Object.keys(properties).length > 0 && { properties }) },
  };
}

/** White space that only the move has made is no difference, not even a cosmetic one. */
const spacedLike = (text: string, other: string): string => (sameWords(text, other) ? other : text);

/** adk-python passes the context itself, so the model cannot, and zod has no place for it. */
const isContext = ({ name, type }: Entry): boolean =>
  /^(tool_context|context|ctx)$/.test(name) || /Context\b/.test(type);

const TYPE_WORDS =
  /^(?:[A-Z]\w*[a-z]\w*|\d+|(?:str|string|int|integer|float|number|bool|boolean|list|array|dict|tuple|set|object)s?|any|bytes|date|datetime|typing|optional|required|default|of|or)$/;

/** The schema already says what a type does. Other words in its place, such as `(in cents)`, are the author's. */
const isType = (text: string): boolean =>
  (text.replaceAll(/"[^"]*"|'[^']*'/g, '').match(/[\p{L}\d_]+/gu) ?? []).every((word) => TYPE_WORDS.test(word));
