import type { Alignment } from '../../compare/alignment.ts';
import type { Located } from '../../compare/difference.ts';
import { isPair } from '../../compare/sequence.ts';
import type { Json } from '../../core/json.ts';
import { canonical, sameJson, valueAt } from '../../core/json.ts';
import { COMPUTED, memberOf, toolOf } from '../../core/outline.ts';
import { byPosition } from '../../core/position.ts';
import type { Both, Side } from '../../core/sides.ts';
import { SIDES } from '../../core/sides.ts';
import { isOutside, isStateWrite } from '../../trace/steps.ts';
import type { Step, Trace } from '../../trace/trace.ts';
import { lastsIn, savedSteps } from '../evidence.ts';
import { agentToolAround } from '../tools-around.ts';
import type { Fork } from './fork.ts';

/** The keys of the state that forks have changed, and the code that may have read them. */
export class ChangedKeys {
  readonly forks = new Map<string, Fork>();
  private readonly temporary = new Map<string, { turn: number; fork: Fork }>();
  private readonly traces: Both<Trace>;
  /** By the reference's step. */
  private readonly twins: Map<Step, Step>;
  private readonly lastWrites = new Map<Side, Map<string, Step>>();

  constructor({ traces, turns }: Alignment) {
    this.traces = traces;
    this.twins = new Map(
      turns.flatMap(({ rows }) => rows.filter(isPair).map((pair) => [pair.reference, pair.candidate])),
    );
  }

  /** No event shows the `temp:` keys that a tool has written, where only one side has run it. */
  noteLoneRun(side: Side, { name, author, position }: Step, fork: Fork): void {
    const { literals = [] } = toolOf(this.traces[side].outline, name, author) ?? {};
    for (const key of literals.filter((text) => text.startsWith('temp:')))
      this.temporary.set(key, { turn: position.turn, fork });
  }

  /** Code that names a key which differs may have read it. */
  readAt({ about: { steps, requests, items, pointer }, kind, reference, candidate, turn }: Located): Fork | undefined {
    const changed = [
      ...this.forks,
      ...[...this.temporary].flatMap(([key, each]) => (each.turn === turn ? [[key, each.fork] as const] : [])),
    ];
    if (changed.length === 0 || kind === 'order') return undefined;
    const { outline, turns } = this.traces.reference;
    const own = steps && (isPair(steps) || steps.reference?.kind === 'state') ? steps.reference : undefined;
    const step = own?.outside === 'service' ? (senderOf(own, this.traces.reference) ?? own) : own;
    const agent = memberOf(outline, step ? step.author : requests?.reference?.agent);
    const event = turns[step?.position.turn ?? -1]?.steps.filter((each) => each.event === step?.event) ?? [];
    const tools = (step?.kind === 'result' ? [step] : event.filter((each) => each.kind === 'result'))
      .map(({ name }) => toolOf(outline, name, step?.author))
      .filter((tool) => tool?.usesState || tool?.takesContext);
    const node = memberOf(outline, step?.node.split('/').at(-1)?.replace(/@.*/, ''));
    // What a tool gives inside an agent tool shows only in the next request.
    const asker = requests?.reference?.agent;
    const inner =
      kind === 'history result value' && agentToolAround(this.traces.reference, asker)
        ? toolOf(outline, items?.reference?.name ?? '', asker)
        : undefined;
    const named = step
      ? [...tools.filter((tool) => tool?.usesState), node?.kind === 'function' ? node : undefined]
      : [inner?.usesState ? inner : undefined];
    const isInstruction = pointer === '/instruction/text' && agent;
    // What the code has just written differs in the same way.
    const isReadBack = (write: Step) =>
      sameJson(write.value, reference) && sameJson(this.twins.get(write)?.value, candidate);
    const isOverwritten = (key: string, { credit }: Fork) =>
      event.some(
        (each) =>
          isStateWrite(each) &&
          each.name === key &&
          each !== step &&
          !isReadBack(each) &&
          !(credit.unexplained && this.buildsOnLast(each)),
      );
    // A tool that names no key at all leaves that to a helper. Such a guess may not excuse anything.
    const stateKeys = Object.keys(this.traces.reference.state ?? {});
    const mayReadAny = tools.some((tool) => !stateKeys.some((key) => tool?.literals.includes(key)));
    return changed.find(([key, fork]) =>
      isInstruction
        ? agent.instruction === COMPUTED || agent.instruction.includes(`{${key}`)
        : (named.some((code) => code?.literals.includes(key)) || (mayReadAny && fork.credit.unexplained)) &&
          !isOverwritten(key, fork),
    )?.[1];
  }

  /** Whether both sides changed a key alike from what each had in it, so that the code has read it. */
  private buildsOnLast(write: Step): boolean {
    const twin = this.twins.get(write);
    if (!twin) return false;
    const [ours, theirs] = SIDES.map((side) => {
      const { name, value, position } = side === 'reference' ? write : twin;
      const last = this.traces[side].turns
        .flatMap(savedSteps)
        .findLast((step) => isStateWrite(step) && step.name === name && byPosition(step.position, position) < 0);
      return growthOf(last?.value ?? this.traces[side].initialState?.[name], value);
    });
    return ours !== undefined && ours === theirs;
  }

  holdsLastWrite(key: string): boolean {
    return SIDES.every((side) => {
      const { turns, state } = this.traces[side];
      const opening = turns.findLastIndex(({ seeded }) => seeded);
      const initialState = turns[opening]?.seeded ?? this.traces[side].initialState;
      const lasts = lastsIn(this.traces[side]);
      const writes =
        this.lastWrites.get(side) ??
        new Map(turns.flatMap(({ steps }) => steps.filter(lasts).map((step) => [step.name, step] as const)));
      this.lastWrites.set(side, writes);
      const write = writes.get(key);
      if (write) return sameJson(valueAt(state, [key]) ?? null, write.value);
      return initialState === undefined || sameJson(valueAt(state, [key]), valueAt(initialState, [key]));
    });
  }
}

const senderOf = ({ position }: Step, { turns }: Trace): Step | undefined =>
  turns[position.turn]?.steps.find((step) => !isOutside(step) && step.position.step === position.step);

/** By how much a number, a list or a map has grown. Absent where the new value is not the old one with more or less. */
function growthOf(before: Json | undefined, after: Json): number | undefined {
  if (typeof after === 'number') return after - Number(before ?? 0) || undefined;
  if (typeof after !== 'object' || after === null) return undefined;
  const [old = [], now = []] = [before ?? [], after].map((value) => Object.values(value).map(canonical));
  const [fewer, more] = old.length < now.length ? [old, now] : [now, old];
  return (fewer.every((item) => more.includes(item)) && now.length - old.length) || undefined;
}
