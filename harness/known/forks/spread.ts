import type { Alignment } from '../../compare/alignment.ts';
import type { Located } from '../../compare/difference.ts';
import type { Row } from '../../compare/sequence.ts';
import { isPair } from '../../compare/sequence.ts';
import { asList, asText, canonical, fromPointer, isObject, leavesOf, sameJson } from '../../core/json.ts';
import { tryParseJson } from '../../core/json-text.ts';
import { SCRIPT_ENDED } from '../../core/observation.ts';
import { toolOf } from '../../core/outline.ts';
import { byPosition } from '../../core/position.ts';
import { toolOfUnresolved } from '../../core/references.ts';
import { type Both, both, opposite, SIDES, type Side } from '../../core/sides.ts';
import { isOutside } from '../../trace/steps.ts';
import { STATE_SNAPSHOT } from '../../trace/streams/ag-ui.ts';
import type { Fact, HistoryItem, Step, Trace, Turn } from '../../trace/trace.ts';
import { callOf, eventWith, savedSteps, spellingsOf } from '../evidence.ts';
import { differInCount } from '../plugins.ts';
import { agentToolAround } from '../tools-around.ts';
import { ChangedKeys } from './changed-keys.ts';
import { ChangedValues, MAX_EMBEDDED } from './changed-values.ts';
import type { Fork } from './fork.ts';

/** Remembers which steps, keys and values each fork has changed, to tell their copies from faults of their own. */
export class Spread {
  private readonly steps = new Map<string, Fork>();
  private readonly facts = new Map<string, Fork>();
  private readonly keys: ChangedKeys;
  private readonly artifacts = new Map<string, Fork>();
  private readonly unseenSaves = new Map<string, Fork>();
  private readonly results = new Map<string, Fork>();
  private readonly partedResults = new Map<Step, Fork>();
  /** By the reference's value. */
  private readonly arguments = new Map<string, Fork>();
  /** By turn. */
  private readonly taskStates = new Map<number | undefined, Fork>();
  private readonly values = new ChangedValues();
  private readonly loneTexts: { side: Side; text: string; fork: Fork }[] = [];
  /** The answer to it is not traced, but may reach an output key or an agent tool's result. */
  private extraRequest?: Fork;
  private failure?: Fork;
  /** The last to change which calls wait for the user. */
  private pauses?: Fork;

  private readonly traces: Both<Trace>;

  constructor(alignment: Alignment) {
    this.traces = alignment.traces;
    this.keys = new ChangedKeys(alignment);
  }

  record(difference: Located, fork: Fork): void {
    const { about, kind, reference } = difference;
    for (const side of SIDES) {
      const own = about.steps?.[side];
      const steps = own && kind !== 'order' ? (about.group ?? [own]) : own ? [own] : [];
      for (const step of steps.filter((each) => !isOutside(each))) {
        this.steps.set(placeOf(side, step), fork);
        this.noteFact(side, step, fork);
        if (step.kind === 'result') this.results.set(step.name, fork);
        if (step.longRunning && (kind === 'call' || kind === 'call value')) this.pauses = fork;
        const isLone = about.steps?.[opposite(side)] === undefined;
        // adk-python leaves a call without a result out of the history.
        const call = isLone && step.kind === 'result' ? callOf(this.traces[side], step) : undefined;
        if (call) this.noteFact(side, call, fork);
        // A tool whose result differs for a known reason is still held to its writes.
        if (call || (step.kind === 'result' && fork.credit.unexplained)) this.partedResults.set(step, fork);
        if (
          isLone &&
          step.kind === 'text' &&
          this.loneTexts.unshift({ side, text: asText(step.value), fork }) > MAX_EMBEDDED
        )
          this.loneTexts.pop();
        // A tool that gives no result leaves no event to show what it has saved.
        const tool =
          isLone && step.kind === 'call' ? toolOf(this.traces[side].outline, step.name, step.author) : undefined;
        if (tool?.longRunning) for (const name of tool.literals) this.unseenSaves.set(name, fork);
        if (step.kind === 'state') this.keys.forks.set(step.name, fork);
        if (call) this.keys.noteLoneRun(side, step, fork);
        if (step.kind === 'artifact') this.artifacts.set(step.name, fork).set(encodeURI(step.name), fork);
      }
    }
    const item = about.items?.reference ?? about.items?.candidate;
    if (item?.kind === 'result') this.results.set(item.name, fork);
    if (kind === 'call value' || kind === 'history call value') this.arguments.set(canonical(reference), fork);
    if (kind === 'task-state value') this.taskStates.set(difference.turn, fork);
    if (kind === 'request') this.extraRequest = fork;
    // The requests that a failed side never came to are reported with its failure.
    if (kind === 'outcome') this.extraRequest ??= fork;
    if (kind === 'outcome') this.failure = fork;
    if (kind.endsWith(' value')) this.values.record(difference, fork);
  }

  private noteFact(side: Side, step: Step, fork: Fork): void {
    for (const value of [...spellingsOf(step), ...(step.pieces ?? [])])
      this.facts.set(factOf(side, { ...step, value }), fork);
  }

  /** The fork whose change this difference only repeats. */
  sourceOf(difference: Located): Fork | undefined {
    const { key, steps, items, requests } = difference.about;
    if (holdsScriptEnd(difference) && this.extraRequest) return this.extraRequest;
    const unasked = SIDES.find((side) => difference.kind === 'outcome' && difference[side] === 'nothing-pending');
    if (unasked) return this.byAnsweredCall(opposite(unasked), difference.turn ?? 0);
    if (key !== undefined) return this.keys.holdsLastWrite(key) ? this.keys.forks.get(key) : undefined;
    if (steps?.reference?.kind === 'response')
      return this.values.sourceOf(difference) ?? this.readByRoute(steps.reference, difference);
    const sent = SIDES.map((side) => steps?.[side] && this.originalOf(side, steps[side], difference));
    const isStatic = requests && !items && difference.about.pointer !== '/instruction/text';
    return (
      sent.find(Boolean) ??
      (items && this.quotedIn(items)) ??
      (isStatic ? undefined : this.values.sourceOf(difference)) ??
      this.byJoinedText(difference) ??
      this.byOwnResult(difference) ??
      this.byLoneOutput(difference) ??
      this.keys.readAt(difference) ??
      this.byReference(difference) ??
      this.byShownResult(difference) ??
      this.byArgument(difference) ??
      this.byEarlierSaves(difference) ??
      this.byEarlierTask(difference) ??
      this.byCountedRuns(difference)
    );
  }

  /** The fork that has changed the step which an item of history repeats. */
  quotedIn(items: Row<HistoryItem>): Fork | undefined {
    const forkOf = (side: Side, item: HistoryItem) => {
      // The next node is shown an output as JSON.
      const data = item.kind === 'text' && !isPair(items) ? tryParseJson(asText(item.value)) : undefined;
      return (
        this.facts.get(factOf(side, item)) ??
        (isObject(data) ? this.facts.get(factOf(side, { kind: 'output', name: '', value: data })) : undefined)
      );
    };
    return SIDES.map((side) => items[side] && forkOf(side, items[side])).find(Boolean);
  }

  /** Only this side has the call that the user answers. Without a session, any fork that changed a pause may be why. */
  private byAnsweredCall(side: Side, turn: number): Fork | undefined {
    const run = this.traces[side];
    const answers = savedSteps(run.turns[turn] ?? { steps: [] }).filter(
      ({ author, call }) => author === 'user' && call,
    );
    const calls = answers.flatMap((answer) => callOf(run, answer) ?? []);
    return calls.length > 0 ? calls.map((call) => this.steps.get(placeOf(side, call))).find(Boolean) : this.pauses;
  }

  /** What a tool has saved, and where it hands over to, is in the event with its result, which other tools of that reply share. */
  private byOwnResult({ about: { steps = {} } }: Located): Fork | undefined {
    const side = steps.reference ? 'reference' : 'candidate';
    const [saved, run] = [steps[side], this.traces[side]];
    if (!saved || isPair(steps) || isOutside(saved) || !['artifact', 'state', 'transfer'].includes(saved.kind))
      return undefined;
    return eventWith(run.turns[saved.position.turn] as Turn, saved)
      .filter(
        ({ kind, name, author }) =>
          kind === 'result' && toolOf(run.outline, name, author)?.literals.includes(saved.name || asText(saved.value)),
      )
      .map((result) => this.partedResults.get(result))
      .find(Boolean);
  }

  /** A node hands on what each side's earlier node has given, one of which the other side did not run. */
  private byLoneOutput(difference: Located): Fork | undefined {
    const {
      kind,
      about: { steps },
    } = difference;
    if (kind !== 'output value' || !steps || !isPair(steps)) return undefined;
    const [ours, theirs] = SIDES.map((side) =>
      this.traces[side].turns
        .flatMap(savedSteps)
        .findLast(
          (step) =>
            step.kind === 'output' &&
            byPosition(step.position, steps[side].position) < 0 &&
            sameJson(step.value, difference[side]),
        ),
    );
    if (!ours || !theirs || ours.author !== theirs.author) return undefined;
    return this.steps.get(placeOf('reference', ours)) ?? this.steps.get(placeOf('candidate', theirs));
  }

  /** An agent tool's first message is the argument of its call. */
  private byArgument({ about: { items, requests } }: Located): Fork | undefined {
    const { agent, history = [] } = requests?.reference ?? {};
    const isFirst = items?.reference !== undefined && items.reference === history[0];
    return isFirst && agentToolAround(this.traces.reference, agent)
      ? this.arguments.get(canonical(items.reference?.value))
      : undefined;
  }

  /** A file's versions differ by just as many saves as one side has made more. */
  private byEarlierSaves({ kind, reference, candidate, about: { steps } }: Located): Fork | undefined {
    if (kind !== 'artifact value' || !steps || !isPair(steps)) return undefined;
    // Each conversation's content for this version is listed, and one side has saved it in a conversation more.
    const [fewer = [], more = []] = [reference, candidate]
      .map((each) => [each].flat().map(canonical))
      .sort((a, b) => a.length - b.length);
    if (fewer.length < more.length && fewer.every((each) => more.includes(each)))
      return this.artifacts.get(steps.reference.name);
    const [ours, theirs] = SIDES.map((side) => {
      const { name, value, position } = steps[side];
      const saves = this.traces[side].turns
        .flatMap(savedSteps)
        .filter((step) => step.kind === 'artifact' && step.name === name);
      return Number(value) - saves.filter((step) => byPosition(step.position, position) < 0).length;
    });
    return (ours === theirs ? this.artifacts : this.unseenSaves).get(steps.reference.name);
  }

  /** A run that fails does not reach a plugin's last hook. */
  private byCountedRuns({ kind, about: { steps } }: Located): Fork | undefined {
    const plugins = this.traces.reference.outline?.plugins.filter(({ hooks }) => hooks.includes('afterRun')) ?? [];
    return kind === 'text value' && steps && isPair(steps) && differInCount(plugins, steps.reference, steps.candidate)
      ? this.failure
      : undefined;
  }

  /** A message continues a task that waits, and otherwise submits a new one. */
  private byEarlierTask({ subject, turn = 0, about: { steps } }: Located): Fork | undefined {
    if (subject !== 'earlier' || !steps || !isPair(steps)) return undefined;
    const [ours, theirs] = SIDES.map((side) => asList(steps[side].value).filter((state) => state !== 'submitted'));
    return sameJson(ours, theirs) ? this.taskStates.get(turn - 1) : undefined;
  }

  /** Texts in a row are read as one, in a history and in a session, where the later one's event keeps only its fields. */
  private byJoinedText({ about: { items, steps } }: Located): Fork | undefined {
    const bySide = (side: Side) => {
      const [step, longer, shorter] = [steps?.[side], items?.[side], items?.[opposite(side)]];
      if (longer?.kind === 'text' && shorter)
        return this.loneTexts.find(
          (lone) => lone.side === side && isLongerBy(lone.text, asText(longer.value), asText(shorter.value)),
        )?.fork;
      const part = steps?.[opposite(side)];
      // The other side has every piece too, with steps between them that this one lacks.
      if (step?.pieces && part)
        return this.loneTexts.find(
          (lone) =>
            lone.side !== side &&
            step.pieces?.includes(lone.text) &&
            isLongerBy(lone.text, asText(step.value), asText(part.value)),
        )?.fork;
      const whole =
        step?.kind === 'field' && !steps?.[opposite(side)] ? textAround(step, this.traces[side]) : undefined;
      return whole && this.steps.get(placeOf(side, whole));
    };
    return bySide('reference') ?? bySide('candidate');
  }

  /** A scripted call took an argument from a result that differs: another value of it, or none on one side. */
  private byReference(difference: Located): Fork | undefined {
    const { steps } = difference.about;
    if (difference.kind !== 'call value' || !steps || !isPair(steps)) return undefined;
    const unresolved = SIDES.map((side) => this.results.get(toolOfUnresolved(difference[side]) ?? '')).find(Boolean);
    if (unresolved) return unresolved;
    const sources = both((side) =>
      this.traces[side].turns
        .flatMap(savedSteps)
        .filter((step) => step.kind === 'result' && byPosition(step.position, steps[side].position) < 0)
        .filter(({ value }) => leavesOf(value).some((leaf) => leaf === difference[side])),
    );
    const isOfOneTool = (side: Side, { name }: Step) => sources[opposite(side)].some((other) => other.name === name);
    return SIDES.flatMap((side) =>
      sources[side].flatMap((step) => (isOfOneTool(side, step) && this.steps.get(placeOf(side, step))) || []),
    ).at(-1);
  }

  /** The same where only a history shows the call, as inside an agent tool. */
  private byShownResult({ kind, about: { items, requests }, ...values }: Located): Fork | undefined {
    if (kind !== 'history call value') return undefined;
    const [ours = [], theirs = []] = SIDES.map((side) => {
      const { history = [] } = requests?.[side] ?? {};
      const earlier = history.slice(0, history.indexOf(items?.[side] as HistoryItem));
      const holding = earlier.filter(
        (item) => item.kind === 'result' && leavesOf(item.value).some((leaf) => leaf === values[side]),
      );
      return [toolOfUnresolved(values[side]) ?? [], holding.map(({ name }) => name)].flat();
    });
    return ours
      .filter((tool) => theirs.includes(tool))
      .map((tool) => this.results.get(tool))
      .find(Boolean);
  }

  private originalOf(side: Side, step: Step, { about: { pointer = '' } }: Located): Fork | undefined {
    if (step.name === STATE_SNAPSHOT && isOutside(step)) return this.keys.forks.get(fromPointer(pointer)[0] ?? '');
    return step.isCopy ? this.steps.get(placeOf(side, step)) : undefined;
  }

  /** A route reads back an artifact or a key that differs. What it should then give is a guess, which may excuse nothing. */
  private readByRoute({ name: request }: Step, { about, reference, candidate }: Located): Fork | undefined {
    const place = fromPointer(about.pointer ?? '');
    const key = place.find((_, index) => place[index - 1] === 'state');
    const [isAboutArtifacts, named] = /\/artifacts(?:\/([^/?]+))?/.exec(request) ?? [];
    const names = named ? [named] : [reference, candidate].map(asText);
    const forks = isAboutArtifacts ? names.map((name) => this.artifacts.get(name)) : [this.keys.forks.get(key ?? '')];
    return forks.find((fork) => fork?.credit.unexplained);
  }
}

/** Whether a value holds the gateway's answer to a request past the end of the script. */
export const holdsScriptEnd = (difference: Located): boolean =>
  SIDES.some((side) => (difference.kind === 'output' ? canonical : asText)(difference[side]).includes(SCRIPT_ENDED));

const isLongerBy = (piece: string, longer: string, shorter: string): boolean =>
  longer.length > shorter.length && longer.replaceAll(piece, '') === shorter.replaceAll(piece, '');

const textAround = ({ position, event, author }: Step, { turns }: Trace): Step | undefined =>
  turns[position.turn]?.steps.find(
    (step) =>
      step.pieces && !isOutside(step) && step.author === author && step.event <= event && event <= step.lastEvent,
  );

const placeOf = (side: Side, { position }: Step): string => `${side} ${position.turn} ${position.step}`;
const factOf = (side: Side, { kind, name, value }: Fact): string => `${side} ${kind} ${name} ${canonical(value)}`;
