import { canonical, type Json } from '../core/json.ts';
import type { Side } from '../core/sides.ts';
import type { Fact } from '../trace/trace.ts';
import { withoutLabels } from './labels.ts';

type Aspect = 'presence' | 'value' | 'speaker' | 'order';

/**
 * Remembers which facts of the sessions were found to differ, and how. A model request repeats the session, so only
 * these account for a difference in a request; any other is the request's own.
 */
export class SessionDifferences {
  private readonly entries: [Side, Aspect, Fact][] = [];
  private readonly keys = new Set<string>();
  readonly stateChanges: [Json, Json][] = [];

  record(side: Side, aspect: Aspect, { kind, name, value }: Fact): void {
    this.entries.push([side, aspect, { kind, name, value }]);
  }

  has(side: Side, aspect: Aspect, fact: Fact): boolean {
    // Keys are made on demand, because `diff` has no requests and never asks.
    for (const entry of this.entries.splice(0)) this.keys.add(keyOf(...entry));
    return this.keys.has(keyOf(side, aspect, fact));
  }
}

const keyOf = (side: Side, aspect: Aspect, { kind, name, value }: Fact): string =>
  `${side} ${aspect} ${kind} ${name} ${withoutLabels(canonical(value))}`;
