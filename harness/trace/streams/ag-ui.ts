import { asList, asObject, asText, fromPointer, type JsonObject } from '../../core/json.ts';
import { tryParseJson } from '../../core/json-text.ts';
import { factsOfPart, type PartFact } from '../parts.ts';
import type { ReadEvent } from '../steps.ts';

export const STATE_SNAPSHOT = 'STATE_SNAPSHOT';

const FRAMING = /^(RUN_STARTED|TEXT_MESSAGE_(START|END)|TOOL_CALL_(ARGS|END))$/;

/** Reads an AG-UI run as what its user sees: text, calls, results, state, and how it ended. */
export function readUiEvents(items: JsonObject[]): ReadEvent[] {
  return items.map((item) => ({ event: { author: 'adapter' }, facts: factsOf(item, items) }));
}

function factsOf(item: JsonObject, all: JsonObject[]): PartFact[] {
  const type = asText(item.type);
  const id = item.toolCallId;
  switch (type) {
    case 'TEXT_MESSAGE_CONTENT':
      return factsOfPart({ text: item.delta });
    case 'TOOL_CALL_START': {
      const pieces = all
        .filter((each) => each.type === 'TOOL_CALL_ARGS' && each.toolCallId === id)
        .map(({ delta }) => delta);
      return factsOfPart({ functionCall: { id, name: item.toolCallName, args: tryParseJson(pieces.join('')) } });
    }
    // The result does not name its tool. The step takes the name of the call that it answers.
    case 'TOOL_CALL_RESULT':
      return factsOfPart({ functionResponse: { id, response: tryParseJson(asText(item.content)) ?? item.content } });
    case 'RUN_ERROR':
      return [{ kind: 'error', name: '', value: { code: item.code, message: item.message } }];
    case 'RUN_FINISHED':
      return [
        {
          kind: 'run-end',
          name: '',
          value: { interrupts: asList(asObject(item.outcome).interrupts).map(asObject).map(describeInterrupt) },
        },
      ];
    case 'STATE_DELTA':
      return asList(item.delta).map(asObject).map(factOfPatch);
    case STATE_SNAPSHOT: {
      // The adapter keeps its thread's id and other books in the state.
      const state = Object.entries(asObject(item.snapshot)).filter(([key]) => !key.startsWith('_ag_ui_'));
      return [{ kind: 'ui-event', name: type, value: Object.fromEntries(state) }];
    }
    default:
      return FRAMING.test(type) ? [] : [{ kind: 'ui-event', name: type, value: item.delta ?? item.value ?? true }];
  }
}

function factOfPatch(patch: JsonObject): PartFact {
  const [name, ...inner] = fromPointer(asText(patch.path));
  return name !== undefined && inner.length === 0 && patch.op === 'add'
    ? { kind: 'state', name, value: patch.value ?? null }
    : { kind: 'ui-event', name: 'STATE_DELTA', value: patch };
}

function describeInterrupt({ reason, toolCallId, metadata }: JsonObject): JsonObject {
  const { name, args } = asObject(asObject(asObject(metadata).adk).originalFunctionCall);
  return { reason, call: toolCallId, tool: name, args };
}
