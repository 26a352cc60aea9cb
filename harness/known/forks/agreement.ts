import { withoutLabels } from '../../compare/labels.ts';
import { isPair, type Row } from '../../compare/sequence.ts';
import { canonical } from '../../core/json.ts';
import { isOnOrAbove } from '../../core/position.ts';
import { both, SIDES, type Side } from '../../core/sides.ts';
import type { Step } from '../../trace/trace.ts';

/** In which respects two runs were alike when an event began. */
export interface Agreement {
  state: boolean;
  artifacts: boolean;
  /** What workflow nodes have handed on in this turn. */
  outputs: boolean;
  pendingCalls: boolean;
  /** Which scripted reply the model gave last. */
  script: boolean;
  /** Whether the call that the event answers was the same, with nothing on one side alone since. */
  call: boolean;
}

/** Follows what each side has written, handed on and left unanswered. */
export class AgreementTracker {
  private readonly state = new Mirror();
  private readonly artifacts = new Mirror();
  private readonly paused = new Mirror();
  private unanswered = new Mirror();
  private outputsAgree = true;
  /** Any node may be handed the turn's message, or the answer to its own question. */
  private openingAgrees = true;
  /** The branches whose last calls differed, or that have had a step on one side alone since. */
  private readonly disturbed = new Set<string>();
  private readonly callKeys = both(() => new Map<string | undefined, string>());

  beginTurn(): void {
    this.unanswered = new Mirror();
    this.outputsAgree = true;
    this.openingAgrees = true;
    this.disturbed.clear();
  }

  agree(): boolean {
    return this.state.isEven && this.artifacts.isEven && this.paused.isEven;
  }

  agreementAt(row: Row<Step>): Agreement {
    const { kind, branch, author } = stepOf(row);
    return {
      state: this.state.isEven,
      artifacts: this.artifacts.isEven,
      outputs:
        this.outputsAgree && (kind !== 'output' || (this.openingAgrees && this.disturbedBelow(branch).length === 0)),
      pendingCalls: this.paused.isEven && this.unanswered.isEven,
      script: !isPair(row) || row.reference.position.reply === row.candidate.position.reply,
      call:
        kind !== 'result' ||
        (!this.disturbed.has(branch) && (!isPair(row) || author === 'user' || this.answerOneCall(row))),
    };
  }

  enter(row: Row<Step>): void {
    const { kind, branch, path, author } = stepOf(row);
    const isSame = isPair(row) && contentOf(row.reference) === contentOf(row.candidate);
    if (kind === 'output' && (!isSame || branch === '')) this.outputsAgree = isSame;
    if (author === 'user' && stepOf(row).event === 0) this.openingAgrees &&= isSame && this.answerOneCall(row);
    if (kind === 'output') for (const joined of this.disturbedBelow(branch)) this.disturbed.delete(joined);
    // An answer that has reached another call resumes other tools.
    if (author === 'user' && isPair(row) && !this.answerOneCall(row)) this.disturbed.add(branch);
    else if (isSame && (kind === 'call' || author === 'user')) this.disturbed.delete(branch);
    else if (kind === 'call' || (!isPair(row) && kind !== 'state')) this.disturbed.add(branch);
    for (const side of SIDES) {
      const step = row[side];
      if (step?.kind === 'state') this.state.set(side, step.name, contentOf(step));
      else if (step?.kind === 'artifact') this.artifacts.set(side, step.name, contentOf(step));
      else if (step?.kind === 'call') this.open(side, step, isPair(row) ? path : `${side} ${path}`);
      else if (step?.kind === 'result') this.close(side, step);
    }
  }

  /** A join hands on what its branches last gave, which may date from an earlier turn on one side. */
  private disturbedBelow(branch: string): string[] {
    return [...this.disturbed].filter((each) => each !== branch && isOnOrAbove(branch, each));
  }

  private answerOneCall(row: Row<Step>): boolean {
    const [ours, theirs] = SIDES.map((side) => this.callKeys[side].get(row[side]?.call));
    return ours === theirs;
  }

  private open(side: Side, { call, longRunning }: Step, key: string): void {
    this.callKeys[side].set(call, key);
    (longRunning ? this.paused : this.unanswered).set(side, key, 'open');
  }

  private close(side: Side, { call, author }: Step): void {
    const key = this.callKeys[side].get(call);
    if (key !== undefined) (author === 'user' ? this.paused : this.unanswered).set(side, key, undefined);
  }
}

export const stepOf = (row: Row<Step>): Step => (row.reference ?? row.candidate) as Step;
const contentOf = (step: Step | undefined): string => withoutLabels(canonical(step?.value));

/** Two maps, one for each side, that know at any time whether they are equal. */
class Mirror {
  private readonly values = both(() => new Map<string, string | undefined>());
  private readonly unequal = new Set<string>();

  get isEven(): boolean {
    return this.unequal.size === 0;
  }

  set(side: Side, key: string, value: string | undefined): void {
    this.values[side].set(key, value);
    if (this.values.reference.get(key) === this.values.candidate.get(key)) this.unequal.delete(key);
    else this.unequal.add(key);
  }
}
