import { randomUUID } from 'node:crypto';
import { HttpAgent, type RunAgentParameters } from '@ag-ui/client';
import { messageOf } from '../core/errors.ts';
import { TurnFailed } from './server/api-client.ts';
import type { Protocol } from './server/protocol.ts';

/** Talks to the real `ag-ui-adk` adapter, which relays to the runtime's server because adk-js has no adapter of its own. */
export const agUi: Protocol = {
  async open(client, { agUiAdapter, channel }, { user, state }) {
    const session = await client.createSession(user, { state });
    const target = new URLSearchParams({
      server: client.url,
      app: client.app,
      user: session.userId,
      session: session.sessionId,
    });
    const agent = new HttpAgent({ url: `${await agUiAdapter.url()}/?${target}`, threadId: randomUUID() });
    client.signal.addEventListener('abort', () => agent.abortRun());
    return {
      session,
      async send(message, onStreamed) {
        const parameters: RunAgentParameters = {};
        if (typeof message === 'string') agent.addMessage({ id: randomUUID(), role: 'user', content: message });
        else if (Array.isArray(message))
          parameters.resume = message.map(({ id, response }) => ({
            interruptId: id,
            status: 'resolved',
            payload: response,
          }));
        let failure: unknown;
        const keepFailure = (error: unknown) => {
          failure = error;
          // Otherwise the client prints it.
          return { stopPropagation: true, state: undefined };
        };
        await agent
          .runAgent(parameters, {
            onEvent: ({ event }) => onStreamed(JSON.parse(JSON.stringify(event))),
            onRunFailed: ({ error }) => keepFailure(error),
          })
          .catch(keepFailure);
        if (isLostConnection(failure) && !client.signal.aborted)
          channel.troubles.push({ kind: 'relay', detail: messageOf(failure.cause) });
        if (failure !== undefined) throw new TurnFailed(messageOf(failure));
      },
    };
  },
};

/** How fetch reports a network failure. What goes wrong behind the relay arrives as an event instead. */
const isLostConnection = (error: unknown): error is TypeError =>
  error instanceof TypeError && error.cause !== undefined;
