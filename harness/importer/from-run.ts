import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Reply, ReplyContent } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { asList, asObject, asText, isObject, type Json, omit, valueAt } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import { LIMITS } from '../core/limits.ts';
import { isCacheCall, type ModelCall, SCRIPT_ENDED, SCRIPTED_USAGE } from '../core/observation.ts';
import { shownPath } from '../files/paths.ts';
import { readText } from '../files/read-text.ts';
import { Ids } from '../trace/ids.ts';
import { traceRequest } from '../trace/requests/requests.ts';
import type { RequestTrace } from '../trace/trace.ts';
import { type Imported, replyOf } from './replies.ts';

const JOURNAL = 'model-requests.json';

/** Recovers a case from a run's raw files. The journal has every reply, also those that no session shows. */
export function importRun(folder: string): Imported {
  const side = [folder, join(folder, 'reference'), join(folder, 'repeat-1', 'reference')].find((each) =>
    existsSync(join(each, JOURNAL)),
  );
  if (!side)
    throw new InputError(
      `${shownPath(folder)}: there is no ${JOURNAL} here.\nGive a folder such as runs/cases/<case>/repeat-1/reference.`,
    );
  const calls = asList(readJson(join(side, JOURNAL))) as unknown as ModelCall[];
  const setup = ['surface.json', 'replay.json'].map((name) => join(dirname(side), name));
  const fields = Object.assign({}, ...setup.filter((file, index) => index === 1 || existsSync(file)).map(readJson));

  const concurrent =
    existsSync(join(side, 'session.json')) &&
    /"branch": *"[^"]/.test(readText(join(side, 'session.json'), LIMITS.sessionBytes));
  const requests = new Map(
    concurrent ? calls.map((call) => [call, traceRequest(call, new Ids({}, [], []), () => '')]) : [],
  );
  const answered = calls.filter(
    (call) => call.status !== 0 && !isCacheCall(call) && !JSON.stringify(call.responses).includes(SCRIPT_ENDED),
  );
  // Token counts decide when a history is compacted, and would only clutter any other case.
  const compacts = answered.some(({ request }) => request.systemInstruction === undefined);
  const model = answered.map(
    (call): Reply => ({
      ...contentOf(call),
      ...(compacts && usageOf(call)),
      ...(concurrent && conditionsOf(call, requests)),
      turn: asList(fields.queries).length > 1 ? call.turn + 1 : undefined,
    }),
  );
  const warnings = calls.some(({ voided, status }) => voided || status === 0)
    ? ['The model failed during this run, and the case repeats that failure. Import another repeat to avoid it.']
    : [];
  return { fields: { ...fields, model }, warnings };
}

function readJson(file: string): Json {
  const value = tryParseJson(readText(file, LIMITS.sessionBytes));
  if (value === undefined) throw new InputError(`${shownPath(file)}: this is not valid JSON.\nRun the case again.`);
  return value;
}

function usageOf({ status, responses }: ModelCall): Pick<Reply, 'usage'> {
  const promptTokenCount = responses
    .map((each) => valueAt(each, ['usageMetadata', 'promptTokenCount']))
    .findLast(Boolean);
  return status === 200 && promptTokenCount !== SCRIPTED_USAGE.promptTokenCount
    ? { usage: promptTokenCount === undefined ? false : { promptTokenCount } }
    : {};
}

function contentOf({ status, responses }: ModelCall): Reply {
  const chunks = responses.map((response): ReplyContent => {
    const candidate = asObject(valueAt(response, ['candidates', 0]));
    const { promptFeedback } = asObject(response);
    const feedback = isObject(promptFeedback) ? { promptFeedback } : {};
    if (Object.keys(candidate).length === 0) return feedback;
    const extra = omit(candidate, ['content', 'index', ...(candidate.finishReason === 'STOP' ? ['finishReason'] : [])]);
    return {
      ...replyOf(asList(asObject(candidate.content).parts).map(asObject)),
      ...feedback,
      candidate: Object.keys(extra).length > 0 ? extra : undefined,
    };
  });
  if (status !== 200 || chunks.every((chunk) => Object.keys(chunk).length === 0)) return { http: status };
  return chunks.length > 1 ? { chunks } : { ...chunks[0] };
}

/** Concurrent branches ask in any order, so each reply names its agent's instruction, and if need be its input. */
function conditionsOf(
  call: ModelCall,
  requests: Map<ModelCall, RequestTrace | undefined>,
): Pick<Reply, 'when' | 'asked'> {
  const lastText = (each: ModelCall) => asText(requests.get(each)?.history.at(-1)?.value);
  const instruction = requests.get(call)?.instruction.text ?? '';
  const rivals = [...requests.keys()].filter(
    (each) => each !== call && each.turn === call.turn && requests.get(each)?.instruction.text === instruction,
  );
  const firstLine = (text: string) => text.split('\n')[0]?.slice(0, 200) || undefined;
  return { when: firstLine(instruction), asked: rivals.some(lastText) ? firstLine(lastText(call)) : undefined };
}
