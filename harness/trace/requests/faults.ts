import { asList, asObject, asText, type JsonObject, valueAt } from '../../core/json.ts';

/** What makes Gemini answer a request with 400. `names` are those of the functions that it declares. */
export function faultsOf(contents: JsonObject[], names: string[]): string[] {
  const repeated = names.filter((name, index) => names.indexOf(name) < index);
  return [
    ...(contents.length === 0 ? ['it has no contents'] : []),
    ...(contents.some(({ parts }) => asList(parts).length === 0) ? ['a message has no parts'] : []),
    ...repeated.map((name) => `${name} is declared twice`),
    ...unmatchedCalls(contents),
  ];
}

export const unansweredCall = (name: string): string => `the call to ${name} has no response`;

/** The calls of a model's turn must be followed at once by as many responses. */
function unmatchedCalls(contents: JsonObject[]): string[] {
  const faults: string[] = [];
  let open: string[] = [];
  const close = () => {
    faults.push(...open.map(unansweredCall));
    open = [];
  };
  for (const [index, { role, parts }] of contents.entries()) {
    const named = (key: string) =>
      asList(parts)
        .map(asObject)
        .flatMap((part) => (part[key] ? [asText(asObject(part[key]).name)] : []));
    const responses = named('functionResponse');
    for (const name of responses) {
      if (open.includes(name)) open.splice(open.indexOf(name), 1);
      else faults.push(`the response of ${name} follows no call`);
    }
    // Messages of one role in a row are one turn.
    if (role === 'model' ? contents[index - 1]?.role !== 'model' : responses.length === 0) close();
    open.push(...named('functionCall'));
  }
  close();
  return faults;
}

/** An interaction knows a call by its id, so one that is sent again beside its result is not a second call. */
export function withoutResentCalls(contents: JsonObject[]): JsonObject[] {
  const idsIn = (content: JsonObject | undefined) =>
    asList(content?.parts).map((part) => valueAt(part, ['functionCall', 'id']));
  return contents.filter((content, index) => {
    const ids = idsIn(content).filter(Boolean);
    return ids.length === 0 || !ids.every((id) => idsIn(contents[index - 1]).includes(id));
  });
}
