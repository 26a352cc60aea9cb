import { asObject, asText, canonical, type Json, type JsonObject, mapValues } from '../../core/json.ts';
import { uniqueBy } from '../../core/lists.ts';
import type { Step } from '../../trace/trace.ts';
import type { Dice } from '../dice.ts';

const MAX_KEPT = 30;
const REFUSING_STATUS = /error|fail|denied|invalid|not.?found|reject|unknown/i;

interface Calls {
  /** The first to give each kind of result. */
  pioneers: JsonObject[];
  /** Those of them that the tool did not turn away. */
  ways: JsonObject[];
  /** The latest that it did not turn away. */
  accepted: JsonObject[];
}

/** The arguments that are worth varying, since drawing all of them anew seldom passes a tool's checks. It never changes. */
export class PastCalls {
  constructor(
    private readonly fixedValues: ReadonlySet<Json>,
    private readonly byTool: ReadonlyMap<string, Calls> = new Map(),
    private readonly kinds: ReadonlySet<string> = new Set(),
  ) {}

  pick(tool: string, dice: Dice): JsonObject | undefined {
    const { pioneers = [], ways = [], accepted = [] } = this.byTool.get(tool) ?? {};
    // Most accepted calls take the tool's easiest way, so each way is also drawn by itself.
    const pool = ways.length > 0 && dice.chance(0.75) ? dice.pick([ways, accepted]) : pioneers;
    return pool.length > 0 ? dice.pick(pool) : undefined;
  }

  /** With the calls that the user's cases make. */
  withWritten(calls: [tool: string, args: JsonObject][]): PastCalls {
    const byTool = new Map(this.byTool);
    for (const [tool, args] of calls) byTool.set(tool, added(byTool.get(tool), args, true, true));
    return new PastCalls(this.fixedValues, byTool, this.kinds);
  }

  withRun(steps: Step[]): PastCalls {
    const [byTool, kinds] = [new Map(this.byTool), new Set(this.kinds)];
    for (const { name, value, call } of steps.filter(({ kind }) => kind === 'result')) {
      const args = asObject(steps.find((step) => step.kind === 'call' && step.call === call)?.value);
      const kind = name + this.kindOf(value, args);
      byTool.set(name, added(byTool.get(name), args, !kinds.has(kind), !isRefusal(value)));
      kinds.add(kind);
    }
    return new PastCalls(this.fixedValues, byTool, kinds);
  }

  /** A result with other keys, flags, or words and amounts from its code, or with a list that is empty, came of another way through the tool. */
  private kindOf(result: Json, args: JsonObject): string {
    const isTelling = (item: Json) =>
      typeof item === 'boolean' || (this.fixedValues.has(item) && !Object.values(args).includes(item));
    return canonical(
      mapValues(asObject(result), (item) =>
        isTelling(item) ? item : Array.isArray(item) ? Math.min(item.length, 2) : typeof item,
      ),
    );
  }
}

function added(calls: Calls | undefined, args: JsonObject, isPioneer: boolean, isAccepted: boolean): Calls {
  const { pioneers = [], ways = [], accepted = [] } = calls ?? {};
  return {
    ways: isPioneer && isAccepted ? [...ways, args].slice(0, MAX_KEPT) : ways,
    pioneers: isPioneer ? [...pioneers, args].slice(0, MAX_KEPT) : pioneers,
    accepted: isAccepted ? uniqueBy([...accepted, args], canonical).slice(-MAX_KEPT) : accepted,
  };
}

/** By the usual conventions. A wrong guess only costs calls. */
export function isRefusal(result: Json): boolean {
  const { error, error_message, status, ok, success, found, valid, result: text } = asObject(result);
  return (
    Boolean(error ?? error_message) ||
    REFUSING_STATUS.test(asText(status ?? text)) ||
    [ok, success, found, valid].includes(false)
  );
}
