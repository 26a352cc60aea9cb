import {
  App,
  type AppendEventRequest,
  createEvent,
  type Event,
  FunctionTool,
  InMemoryArtifactService,
  InMemoryMemoryService,
  InMemorySessionService,
  LlmAgent,
  type RunConfig,
  Runner,
} from '@google/adk';
import { z } from 'zod';
import { isDeliberate } from './support/deliberate.ts';
import { agentOf, type Role } from './support/rehearsal/cast.ts';
import { type Cue, Prompter } from './support/rehearsal/hooks.ts';
import { contentOf, eventLine, type Said, type Values } from './support/rehearsal/lines.ts';
import { Stage } from './support/rehearsal/stage.ts';

interface Scene {
  show: string[];
  cast?: Role;
  plugins?: Record<string, Record<string, Cue>>;
  state?: Values;
  history?: (Partial<Event> & { by: string; says?: Said | Said[] })[];
  messages?: (Said | Said[])[];
  runConfig?: RunConfig;
  resumable?: boolean;
  withoutServices?: boolean;
  /** The start of the line in the log at which the caller gives up. */
  abortAt?: string;
}

const KEY = { appName: 'theatre', userId: 'ann', sessionId: 'matinee' };

/** Takes a note of each event that it saves, so that a caller can give up at that moment. */
class Minutes extends InMemorySessionService {
  constructor(private readonly stage: Stage) {
    super();
  }

  override appendEvent(request: AppendEventRequest): Promise<Event> {
    this.stage.note(`saving for ${request.event.author === 'user' ? 'the user' : 'an agent'}`);
    return super.appendEvent(request);
  }
}

async function prepare(stage: Stage, scene: Scene): Promise<Runner> {
  const { cast = {}, plugins = {}, history = [], state } = scene;
  const sessionService = scene.abortAt?.startsWith('saving') ? new Minutes(stage) : new InMemorySessionService();
  const session = await sessionService.createSession({ ...KEY, state });
  for (const [index, { by: author, says, ...fields }] of history.entries()) {
    const isUsers = author === 'user' || [says].flat().some((said) => typeof said === 'object' && said.result);
    const content = says === undefined ? undefined : contentOf(isUsers ? 'user' : 'model', says);
    const event = createEvent({ author, content, invocationId: 'earlier', timestamp: index + 1, ...fields });
    await sessionService.appendEvent({ session, event });
  }
  const app = new App({
    name: KEY.appName,
    rootAgent: agentOf(stage, cast),
    plugins: Object.entries(plugins).map(([name, cues]) => new Prompter(name, stage, cues)),
    resumabilityConfig: { isResumable: scene.resumable ?? false },
  });
  const services = { artifactService: new InMemoryArtifactService(), memoryService: new InMemoryMemoryService() };
  return new Runner({ app, sessionService, ...(scene.withoutServices ? {} : services) });
}

async function play(scene: Scene): Promise<Values> {
  const { show, messages = ['Go'], history = [], runConfig } = scene;
  const stage = new Stage(scene.abortAt);
  const runner = await prepare(stage, scene);
  const events: Event[] = [];
  let failed: boolean | string = false;
  if (scene.abortAt === 'start') stage.abort.abort();
  try {
    for (const message of messages) {
      const turn = { ...KEY, newMessage: contentOf('user', message), runConfig, abortSignal: stage.abort.signal };
      for await (const event of runner.runAsync(turn)) {
        events.push(event);
        if (scene.abortAt) stage.note(`received ${events.length}`);
      }
    }
  } catch (error) {
    failed = isDeliberate(error) || 'by a crash';
  }
  const session = await runner.sessionService.getSession(KEY);
  const saved = session?.events.slice(history.length) ?? [];
  const invocations = saved.filter(({ author }) => author === 'user').map(({ invocationId }) => invocationId);
  const complete = events.filter(({ partial }) => !partial);
  const seen: Values = {
    ...stage,
    failed,
    afterAbort: stage.afterAbort.join(' / '),
    lastSaved: saved.slice(-1).map(eventLine).join(),
    events: events.map(eventLine),
    saved: saved.map(eventLine),
    errors: events.flatMap(({ errorMessage }) => errorMessage ?? []),
    state: session?.state,
    labelled:
      events.every(({ invocationId }) => invocations.includes(invocationId)) &&
      new Set(complete.map(({ id }) => id)).size === complete.length,
  };
  return Object.fromEntries(show.map((aspect) => [aspect, seen[aspect]]));
}

const rehearse = new FunctionTool({
  name: 'rehearse',
  description: 'Plays a scene in a runner of its own, with stand-ins for the models.',
  parameters: z.object({ title: z.string(), scene: z.looseObject({}) }),
  execute: async ({ title, scene }) => ({ [title]: await play(structuredClone(scene) as unknown as Scene) }),
});

export const rootAgent = new LlmAgent({
  name: 'director',
  model: 'gemini-2.5-flash',
  instruction: 'Rehearse the scenes.',
  tools: [rehearse],
});
