import { asList, omit, sameJson } from '../../core/json.ts';
import type { ModelCall } from '../../core/observation.ts';

// Each request repeats most of an earlier one. In a baseline's file it names that one, and holds only what is new.

interface Likeness {
  /** The earlier request's position. */
  request: number;
  /** The fields that are the same. */
  fields: string[];
  /** How many messages are the same at the start. */
  messages: number;
}

export type PackedCall = ModelCall & { like?: Likeness };

export function packed(calls: ModelCall[]): PackedCall[] {
  return calls.map((call, index) => {
    const { contents, ...rest } = call.request;
    const position = calls
      .slice(0, index)
      .findLastIndex(({ request }) => sameJson(request.systemInstruction, rest.systemInstruction));
    const earlier = calls[position]?.request;
    if (!earlier || !Array.isArray(contents)) return call;
    const fields = Object.keys(rest).filter((key) => sameJson(rest[key], earlier[key]));
    const firstNew = contents.findIndex((message, place) => !sameJson(message, asList(earlier.contents)[place]));
    const messages = firstNew < 0 ? contents.length : firstNew;
    return {
      ...call,
      like: { request: position, fields, messages },
      request: { contents: contents.slice(messages), ...omit(rest, fields) },
    };
  });
}

export function unpacked(calls: PackedCall[]): ModelCall[] {
  const whole: ModelCall[] = [];
  for (const { like, ...call } of calls) {
    const earlier = like && whole[like.request]?.request;
    if (earlier)
      call.request = {
        ...call.request,
        ...Object.fromEntries(like.fields.map((key) => [key, earlier[key]])),
        contents: [...asList(earlier.contents).slice(0, like.messages), ...asList(call.request.contents)],
      };
    whole.push(call);
  }
  return whole;
}
