// Writes one event for each word of the message, so that a case can raise states in any order.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { BaseAgent, createEvent, type Event, type InvocationContext } from '@google/adk';

const PAUSES: Record<string, string> = { auth: 'adk_request_credential', input: 'ask_dispatcher' };

function eventFor(word: string): Parameters<typeof createEvent>[0] {
  if (word === 'error') return { errorCode: 'SIGNAL_FAULT', errorMessage: 'The signal is stuck.' };
  if (word === 'code') return { errorCode: 'SIGNAL_FAULT' };
  if (word === 'signature')
    return { content: { role: 'model', parts: [{ text: 'Signed.' }, { thoughtSignature: 'c2lnbg==' }] } };
  if (word === 'state') return { actions: { stateDelta: { signal: 'green' } } };
  if (word in PAUSES) {
    const functionCall = { id: randomUUID(), name: PAUSES[word], args: { about: word } };
    return { content: { role: 'model', parts: [{ functionCall }] }, longRunningToolIds: [functionCall.id] };
  }
  return { content: { role: 'model', parts: [{ text: `Line ${word}.` }] } };
}

class Signalman extends BaseAgent {
  protected async *runAsyncImpl(context: InvocationContext): AsyncGenerator<Event, void, void> {
    for (const word of context.userContent?.parts?.flatMap(({ text }) => text?.split(' ') ?? []) ?? []) {
      if (word === 'wait') await sleep(50);
      else yield createEvent({ ...eventFor(word), author: this.name, invocationId: context.invocationId });
    }
  }

  protected runLiveImpl(context: InvocationContext): AsyncGenerator<Event, void, void> {
    return this.runAsyncImpl(context);
  }
}

export const rootAgent = new Signalman({ name: 'signalman', description: 'Works the signals.' });
