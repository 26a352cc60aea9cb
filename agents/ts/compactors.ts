import {
  AgentControlledContextCompactor,
  AnchoredContextCompactor,
  type BaseContextCompactor,
  BaseLlm,
  type BaseLlmConnection,
  BasePlugin,
  ConsolidateContextTool,
  Context,
  ContextCompactorRequestProcessor,
  createEvent,
  createSession,
  type Event,
  FunctionTool,
  InvocationContext,
  isCompactedEvent,
  isScratchpadEvent,
  LlmAgent,
  type LlmRequest,
  type LlmResponse,
  LlmSummarizer,
  PluginManager,
  TokenBasedContextCompactor,
  TrajectoryThoughtPruningCompactor,
  TruncatingContextCompactor,
} from '@google/adk';
import { z } from 'zod';
import { isDeliberate } from './support/deliberate.ts';

/** An event. Its time is its place in the list, counted from 1. */
interface Entry {
  text?: string;
  thought?: string;
  call?: string;
  result?: string;
  tokens?: number;
  /** The time up to which this event is a summary. */
  covers?: number;
  scratchpad?: boolean;
}

interface Policy {
  kind: 'tokens' | 'anchored' | 'thoughts' | 'truncating' | 'controlled';
  limit?: number;
  keep?: number;
}

interface Trial {
  policies: Policy[];
  events: (string | Entry)[];
  /** The arguments of a call to `consolidate_context` that comes first. */
  consolidate?: Record<string, unknown>;
  /** Compacts without asking whether that is due. */
  forced?: boolean;
  pieces?: string[];
  /** Uses a summariser whose events lack `actions`, as those of plain JavaScript may. */
  bare?: boolean;
}

class Scribe extends BaseLlm {
  constructor(
    private readonly log: string[],
    private readonly pieces: string[],
  ) {
    super({ model: 'scribe' });
  }

  async *generateContentAsync({ contents }: LlmRequest, stream?: boolean): AsyncGenerator<LlmResponse, void> {
    const prompt = contents[0]?.parts?.[0]?.text?.replaceAll(/\s+/g, ' ').trim();
    this.log.push(`${contents[0]?.role}${stream ? ', streaming' : ''}: ${prompt}`);
    for (const text of this.pieces) yield text ? { content: { role: 'model', parts: [{ text }] } } : {};
  }

  connect(): Promise<BaseLlmConnection> {
    throw new Error('The scribe holds no live sessions.');
  }
}

class BareSummarizer extends LlmSummarizer {
  override async summarize(events: Event[]) {
    return { ...(await super.summarize(events)), actions: undefined as never };
  }
}

type Moment = Parameters<BasePlugin['beforeContextCompaction']>[0];

class Witness extends BasePlugin {
  constructor(private readonly log: string[]) {
    super('witness');
  }

  override async beforeContextCompaction({ invocationContext, trigger }: Moment): Promise<void> {
    this.log.push(`${trigger} from ${invocationContext.session.events.length}`);
  }

  override async afterContextCompaction({ invocationContext, trigger }: Moment): Promise<void> {
    this.log.push(`${trigger} to ${invocationContext.session.events.length}`);
  }
}

function eventOf(entry: string | Entry, index: number): Event {
  const { text, thought, call, result, tokens, covers, scratchpad }: Entry =
    typeof entry === 'string' ? { text: entry } : entry;
  const parts = [
    ...(thought ? [{ text: thought, thought: true }] : []),
    ...(text ? [{ text }] : []),
    ...(call ? [{ functionCall: { name: call, id: 'c' } }] : []),
    ...(result ? [{ functionResponse: { name: result, id: 'c' } }] : []),
  ];
  const summary = {
    isCompacted: true,
    isScratchpad: scratchpad,
    startTime: 1,
    endTime: covers,
    compactedContent: text,
  };
  return createEvent({
    author: 'ann',
    timestamp: index + 1,
    content: { role: 'model', parts },
    usageMetadata: tokens === undefined ? undefined : { promptTokenCount: tokens },
    ...(covers === undefined ? {} : summary),
  });
}

function lineOf(event: Event): string {
  const parts = event.content?.parts ?? [];
  const said = parts.map((part) => part.text ?? (part.functionCall ?? part.functionResponse)?.name).join('+');
  const { stateDelta, artifactDelta, requestedAuthConfigs, requestedToolConfirmations } = event.actions;
  if (!(stateDelta && artifactDelta && requestedAuthConfigs && requestedToolConfirmations)) return 'incomplete';
  if (!isCompactedEvent(event)) return said;
  const kind = isScratchpadEvent(event) ? 'scratchpad' : 'summary';
  return `${kind} by ${event.author} as ${event.content?.role} of ${event.startTime} to ${event.endTime}: ${said}=${event.compactedContent}`;
}

function compactorOf({ kind, limit = 0, keep }: Policy, summarizer: LlmSummarizer): BaseContextCompactor {
  const options = { tokenThreshold: limit, eventRetentionSize: keep ?? 0, summarizer };
  switch (kind) {
    case 'tokens':
      return new TokenBasedContextCompactor(options);
    case 'anchored':
      return new AnchoredContextCompactor(options);
    case 'thoughts':
      return new TrajectoryThoughtPruningCompactor(options);
    case 'truncating':
      return new TruncatingContextCompactor({ threshold: limit, preserveLeadingEvents: keep });
    case 'controlled':
      return new AgentControlledContextCompactor(options);
  }
}

async function attempt({ policies, events, consolidate, forced, bare, pieces = ['Gist'] }: Trial) {
  const log: string[] = [];
  const summarizer = new (bare ? BareSummarizer : LlmSummarizer)({ llm: new Scribe(log, pieces), prompt: 'Sum up.' });
  const session = createSession({ id: 'log', appName: 'harbour', events: events.map(eventOf) });
  const invocationContext = new InvocationContext({
    invocationId: 'now',
    agent: new LlmAgent({ name: 'ann' }),
    session,
    pluginManager: new PluginManager([new Witness(log)]),
  });
  const compactors = policies.map((policy) => compactorOf(policy, summarizer));
  if (consolidate) {
    const toolContext = new Context({ invocationContext });
    const answer = await new ConsolidateContextTool().runAsync({ args: consolidate, toolContext });
    log.push(JSON.stringify(answer));
  }
  if (forced) await compactors[0]?.compact(invocationContext);
  else {
    const request = { contents: [], toolsDict: {}, liveConnectConfig: {} };
    for await (const event of new ContextCompactorRequestProcessor(compactors).runAsync(invocationContext, request))
      log.push(`new ${lineOf(event)}`);
  }
  return { log, events: session.events.map(lineOf), stateLeft: Object.keys(session.state) };
}

const compact = new FunctionTool({
  name: 'compact',
  description: 'Compacts a made-up history.',
  parameters: z.object({ title: z.string(), trial: z.looseObject({}) }),
  execute: async ({ title, trial }) => ({
    [title]: await attempt(trial as unknown as Trial).catch((error) => ({ refused: isDeliberate(error) })),
  }),
});

export const rootAgent = new LlmAgent({
  name: 'archivist',
  model: 'gemini-2.5-flash',
  instruction: 'Try the policies.',
  tools: [compact],
});
