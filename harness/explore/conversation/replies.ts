import type { Call, Reply, ReplyContent } from '../../core/case.ts';
import { asObject, asText } from '../../core/json.ts';
import { referencesIn } from '../../core/references.ts';
import type { Dice } from '../dice.ts';
import type { Feature, Features } from '../features.ts';
import type { Material } from './material.ts';
import type { Offer } from './offer.ts';
import { Values } from './values.ts';

/** The frameworks' own tools with which an agent gives its answer. */
const ANSWERING = ['set_model_response', 'finish_task'];

export interface Manner {
  features: Features;
  material: Material;
  /** Whether arguments may refer to earlier results. */
  usesResults?: boolean;
  /** Tools that are never called. */
  skipped: string[];
  /** Tools that one reply may call twice, since their runs do not race. */
  repeatable?: string[];
  /** Parallel agents. To hand back to one would start its other agents a second time, to race for their replies. */
  parallel?: string[];
}

/** Calls or a transfer. Absent where the request offers neither. `before` are the calls of the agent's earlier replies. */
export function drawAction(
  offer: Offer,
  { features, material, usesResults, skipped, repeatable = [], parallel = [] }: Manner,
  dice: Dice,
  before: Call[][] = [],
): Reply | undefined {
  const tools = [...offer.tools].filter(([name]) => ![...ANSWERING, ...skipped].includes(name));
  const targets = offer.targets.filter((name) => name !== offer.parent || !parallel.includes(name));
  const transfer = targets.length > 0 ? dice.pick(targets) : undefined;
  if (transfer && dice.chance(1 / (1 + 1.5 * tools.length))) return { transfer };
  if (tools.length === 0) return undefined;
  // Limits, and what may happen only once, show when a call is repeated: at once, or after others.
  const recent = before
    .filter((calls) => calls.length === 1 && calls.every((each) => isRepeatable(each, offer)))
    .slice(-4);
  if (recent.length > 0 && dice.chance(0.2)) return { calls: dice.pick(recent) };
  const values = new Values(dice, material, usesResults ? offer.results : []);
  const isBatch = features.has('parallelCalls') && dice.chance(0.5);
  const sequels = tools.filter(([, schema]) => values.isFedByResults(schema));
  const chosen = dice.some(!isBatch && sequels.length > 0 && dice.chance(0.5) ? sequels : tools, isBatch ? 3 : 1);
  const calls = chosen.map(([call, schema]): Call => ({ call, args: values.argumentsFor(call, schema) }));
  const again = isBatch && dice.chance(0.3) ? calls.filter(({ call }) => repeatable.includes(call)).slice(0, 1) : [];
  const batch = { calls: [...calls, ...again] };
  if (!isBatch || !transfer || dice.chance(0.7)) return batch;
  // Within one content, a transfer comes last.
  return dice.chance(0.5) ? { ...batch, transfer } : { chunks: [{ transfer }, batch] };
}

/** A result that this agent is not shown may be one that only one side's model has seen. */
const isRepeatable = ({ call, args }: Call, { tools, results }: Offer): boolean =>
  tools.has(call) &&
  referencesIn(args).every((each) => results.some(({ name }) => asText(each).startsWith(`${name}.`)));

/** What ends the agent's turn. `isInsisting` is for when such an answer has not ended it. */
export function drawAnswer(offer: Offer, material: Material, dice: Dice, isInsisting = false): ReplyContent {
  const values = new Values(dice, material);
  const call = ANSWERING.find((name) => offer.tools.has(name));
  if (call && !isInsisting) return { calls: [{ call, args: asObject(values.fitting(offer.tools.get(call) ?? {})) }] };
  return {
    text: offer.answerSchema ? JSON.stringify(values.fitting(offer.answerSchema)) : `Answer ${dice.between(1, 99)}.`,
  };
}

/** Adds what a real model sends around its content, or in its place. */
export function embellished(content: Reply, features: Features, dice: Dice): Reply {
  const uses = (feature: Feature, share: number) => features.has(feature) && dice.chance(share);
  if (uses('modelErrors', 0.2)) return { http: dice.pick([400, 500]) };
  if (uses('cutAnswers', 0.25))
    return {
      ...(dice.chance(0.7) && { text: 'Half an' }),
      candidate: { finishReason: dice.pick(['MAX_TOKENS', 'SAFETY']) },
    };
  if (content.chunks) return content;
  const thought = uses('thoughts', 0.5) ? { parts: [{ text: 'Let me think.', thought: true }] } : undefined;
  const remark = content.text === undefined && uses('remarks', 0.5) ? { text: 'One moment.' } : undefined;
  const { text } = content;
  if (uses('chunks', 0.6)) {
    const pieces = text === undefined ? [content] : [{ text: text.slice(0, 3) }, { text: text.slice(3) }];
    return { chunks: [thought ?? [], remark ?? [], pieces].flat() };
  }
  return { ...thought, ...remark, ...content, ...(uses('signatures', 0.6) && { signature: 'c2lnbmVk' }) };
}
