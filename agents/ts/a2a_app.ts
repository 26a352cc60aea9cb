// Makes an agent's A2A application with a row's options, and calls it as its card says.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { AgentCard, Task } from '@a2a-js/sdk';
import { JsonRpcTransport, RestTransport } from '@a2a-js/sdk/client';
import {
  type A2aUserBuilder,
  BaseAgent,
  bearerTokenUserBuilder,
  createEvent,
  type Event,
  InMemoryArtifactService,
  InMemoryMemoryService,
  InMemorySessionService,
  type InvocationContext,
  StreamingMode,
  type ToA2aOptions,
  toA2a,
} from '@google/adk';
import { pick, rowAgent } from './support/stored-rows.ts';

interface Row {
  options?: Pick<ToA2aOptions, 'host' | 'port' | 'protocol' | 'basePath' | 'agentCard' | 'allowUnauthenticated'>;
  token?: string;
  ownServices?: boolean;
  calls?: { transport?: string; authorization?: string; letters?: number }[];
  /** The paths to report of the card, and of each run of the agent. */
  card?: string[];
  runs?: string[];
}

async function call(card: AgentCard, origin: string, given: NonNullable<Row['calls']>[number]): Promise<string> {
  const { transport = 'JSONRPC', authorization, letters = 1 } = given;
  const url = card.additionalInterfaces?.find((each) => each.transport === transport)?.url;
  if (!url) return 'not offered';
  // The card names the address that the options gave, at which nothing listens.
  const endpoint = origin + new URL(url).pathname;
  const client = transport === 'JSONRPC' ? new JsonRpcTransport({ endpoint }) : new RestTransport({ endpoint });
  const parts = [{ kind: 'text' as const, text: 'a'.repeat(letters) }];
  return client
    .sendMessage(
      { message: { kind: 'message', role: 'user', messageId: 'm1', parts }, configuration: { blocking: true } },
      { serviceParameters: authorization === undefined ? {} : { authorization } },
    )
    .then(
      (task) => (task as Task).status.state,
      () => 'refused',
    );
}

export const rootAgent = rowAgent('a2a_app', async (row: Row) => {
  const services = {
    sessionService: new InMemorySessionService(),
    memoryService: new InMemoryMemoryService(),
    artifactService: new InMemoryArtifactService(),
  };
  const runs: object[] = [];
  const users: object[] = [];

  class Witness extends BaseAgent {
    protected async *runAsyncImpl(context: InvocationContext): AsyncGenerator<Event, void, void> {
      await context.artifactService?.saveArtifact({ filename: 'slip', artifact: { text: 'Sorted.' } });
      const key = { appName: context.appName, userId: context.userId, sessionId: context.session.id };
      runs.push({
        app: context.appName,
        letters: context.userContent?.parts?.[0]?.text?.length,
        streams: context.runConfig?.streamingMode === StreamingMode.SSE,
        ownSessions: context.sessionService === services.sessionService,
        ownMemory: context.memoryService === services.memoryService,
        ownArtifacts: await services.artifactService.listArtifactKeys(key),
      });
      const content = { role: 'model', parts: [{ text: 'Sorted.' }] };
      yield createEvent({ author: this.name, invocationId: context.invocationId, content });
    }

    protected async *runLiveImpl(): AsyncGenerator<Event, void, void> {}
  }

  const noting =
    (check: A2aUserBuilder): A2aUserBuilder =>
    async (request) => {
      const user = await check(request);
      users.push(user);
      return user;
    };

  let server: Server;
  try {
    const app = await toA2a(new Witness({ name: 'sorter' }), {
      ...row.options,
      ...(row.ownServices && services),
      authentication: row.token === undefined ? undefined : noting(bearerTokenUserBuilder(row.token)),
    });
    server = app.listen(0, '127.0.0.1');
  } catch {
    return { refused: true };
  }
  try {
    await once(server, 'listening');
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const response = await fetch(`${origin}${row.options?.basePath ?? ''}/.well-known/agent-card.json`);
    const card = (await response.json()) as AgentCard;
    const answers: string[] = [];
    for (const each of row.calls ?? []) answers.push(await call(card, origin, each));
    return { card: pick(card, row.card ?? []), answers, users, runs: runs.map((run) => pick(run, row.runs ?? [])) };
  } finally {
    server.close().closeAllConnections();
  }
});
