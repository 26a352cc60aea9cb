import { Document, isSeq, visit } from 'yaml';
import { isObject } from '../core/json.ts';
import { asBigInteger } from '../core/json-text.ts';

/** A case as a person would write it: plain text for a text reply, and no list around a single answer. */
export function caseToYaml({ queries, model, ...rest }: Record<string, unknown>): string {
  const isBareText = (reply: unknown) =>
    isObject(reply) &&
    Object.keys(reply)
      .filter((key) => reply[key] !== undefined)
      .join() === 'text';
  const document = new Document(
    {
      ...rest,
      queries: [queries].flat().map((query) => (Array.isArray(query) && query.length === 1 ? query[0] : query)),
      model: [model].flat().map((reply) => (isBareText(reply) && isObject(reply) ? reply.text : reply)),
    },
    { aliasDuplicateObjects: false },
  );
  if (isSeq(document.get('model')) && [model].flat().length === 0) document.delete('model');
  restoreBigIntegers(document);
  return document.toString({ lineWidth: 0 });
}

export function restoreBigIntegers(node: Parameters<typeof visit>[0]): void {
  visit(node, {
    Scalar(_key, scalar) {
      scalar.value = asBigInteger(scalar.value) ?? scalar.value;
    },
  });
}
