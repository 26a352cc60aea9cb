import { asList, asText, type JsonObject } from '../core/json.ts';
import { authorOf } from '../trace/turns.ts';
import { callsIn, isSameCall, namesAnsweredByUser, responsesIn } from './calls.ts';

/** Follows the calls that a user could answer, in the order in which surfaces/server/pending.ts will offer them. */
export class LongRunningCalls {
  /** Oldest first. */
  pending: JsonObject[] = [];
  /** Latest answer first. */
  answered: JsonObject[] = [];
  private readonly isLongRunning: (call: JsonObject, event: JsonObject) => boolean;

  constructor(recording: JsonObject[]) {
    // An eval file does not mark these calls, but a tool that the user answers must be long-running.
    const names = namesAnsweredByUser(recording);
    this.isLongRunning = recording.some(({ longRunningToolIds }) => longRunningToolIds)
      ? ({ id }, { longRunningToolIds }) => asList(longRunningToolIds).includes(id ?? null)
      : ({ name }) => names.has(asText(name));
  }

  /** The call that each response of one message goes to. */
  addressedBy(responses: JsonObject[]): (JsonObject | undefined)[] {
    const calls: (JsonObject | undefined)[] = [];
    for (const response of responses) {
      const fitting = [...this.pending, ...this.answered].filter((call) => isSameCall(call, response));
      calls.push(fitting.find((call) => !calls.includes(call)) ?? fitting[0]);
    }
    return calls;
  }

  see(event: JsonObject): void {
    for (const call of callsIn(event).filter((each) => this.isLongRunning(each, event))) {
      // A workflow node may ask again under the same id.
      const isEarlier = ({ id }: JsonObject) => id !== undefined && id === call.id;
      this.answered = this.answered.filter((each) => !isEarlier(each));
      if (!this.pending.some(isEarlier)) this.pending.push(call);
    }
    if (authorOf(event) !== 'user') return;
    for (const call of this.addressedBy(responsesIn(event))) {
      if (!call) continue;
      this.pending = this.pending.filter((each) => each !== call);
      this.answered = [call, ...this.answered.filter((each) => each !== call)];
    }
  }
}
