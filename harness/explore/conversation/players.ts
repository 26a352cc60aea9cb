import type { Call, Reply } from '../../core/case.ts';
import { asList, asObject, asText } from '../../core/json.ts';
import type { Players } from '../../runner/improviser.ts';
import { resolveAnswers } from '../../surfaces/server/pending.ts';
import { Dice } from '../dice.ts';
import { drawResponses } from './answers.ts';
import { NO_MATERIAL } from './material.ts';
import { type Offer, offerOf } from './offer.ts';
import { drawAction, drawAnswer, embellished, type Manner } from './replies.ts';
import { Values } from './values.ts';

export interface Casting extends Manner {
  seed: string;
  /** The most actions of one agent in a turn. */
  actions: number;
  /** Whether each reply says whose it is, as those of concurrent agents must. */
  isAddressed: boolean;
}

const MAX_ANSWERS_BY_TOOL = 6;

const conditionsOf = ({ speaker }: Offer, turn: number, isAddressed: boolean): Reply => ({
  turn: turn + 1,
  ...(isAddressed && speaker && { when: speaker }),
});
const countOf = (replies: readonly Reply[], { turn, when }: Reply): number =>
  replies.filter((each) => each.turn === turn && each.when === when).length;

/** Each choice depends on the seed, the agent, the turn and the request's number, and so not on which branch is first. */
export function drawingPlayers(casting: Casting): Players {
  const { seed, actions, isAddressed, features, material } = casting;
  return {
    reply({ body, turn }, earlier) {
      const offer = offerOf(body);
      const conditions = conditionsOf(offer, turn, isAddressed);
      const place = [seed, conditions.when ?? '', turn];
      const count = countOf(earlier, conditions);
      const allowed = new Dice(...place).between(turn === 0 ? 1 : 0, actions);
      const dice = new Dice(...place, count);
      const before = earlier.flatMap(({ when, calls }) => (when === conditions.when && calls ? [calls] : []));
      const action = count < allowed ? drawAction(offer, casting, dice, before) : undefined;
      const content = action ?? drawAnswer(offer, material, dice, count > allowed + MAX_ANSWERS_BY_TOOL);
      return { ...conditions, ...embellished(content, features, dice) };
    },
    query: (planned, turn, session) =>
      (typeof planned === 'string' && drawResponses(session, casting, new Dice(seed, 'user', turn))) || planned,
  };
}

/** Keep to a script as far as the agent still allows, after a part of either has been deleted. */
export function replayingPlayers(script: Reply[], isAddressed: boolean): Players {
  const passed = new Set<Reply>();
  return {
    reply({ body, turn }, earlier) {
      if (earlier.length === 0) passed.clear();
      const offer = offerOf(body);
      const conditions = conditionsOf(offer, turn, isAddressed);
      const own = script.filter((each) => each.turn === conditions.turn && each.when === conditions.when);
      const next = own.findIndex(
        (each) => !passed.has(each) && [each, ...(each.chunks ?? [])].every((content) => isOffered(content, offer)),
      );
      for (const each of own.slice(0, next + 1)) passed.add(each);
      const [reply, count] = [own[next], countOf(earlier, conditions)];
      if (reply) return { ...reply, ...(reply.calls && { calls: reply.calls.map((call) => asDeclared(call, offer)) }) };
      return {
        ...conditions,
        ...drawAnswer(offer, NO_MATERIAL, new Dice(count), count > own.length + MAX_ANSWERS_BY_TOOL),
      };
    },
    query: (planned, _turn, session) =>
      Array.isArray(planned) && !Array.isArray(resolveAnswers(planned, session)) ? 'Go on.' : planned,
  };
}

const isOffered = ({ calls = [], transfer }: Reply, { tools, targets }: Offer): boolean =>
  calls.every(({ call }) => tools.has(call)) && (transfer === undefined || targets.includes(transfer));

/** A call without a required argument would show what each runtime makes of that, beside what is being shrunk. */
function asDeclared({ call, args = {} }: Call, { tools }: Offer): Call {
  const declared = asObject(tools.get(call)?.properties);
  const values = new Values(new Dice(call), NO_MATERIAL);
  const missing = asList(tools.get(call)?.required)
    .map(asText)
    .filter((key) => !Object.hasOwn(args, key));
  const kept = Object.entries(args).filter(([key]) => Object.hasOwn(declared, key));
  return {
    call,
    args: Object.fromEntries([...kept, ...missing.map((key) => [key, values.fitting(asObject(declared[key]))])]),
  };
}
