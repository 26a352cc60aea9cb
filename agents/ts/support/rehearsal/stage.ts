import { BaseLlm, type BaseLlmConnection, type LlmRequest, type LlmResponse } from '@google/adk';
import { contentLine, contentOf, quoted, type Said, type Values } from './lines.ts';

/** What happened in one scene. */
export class Stage {
  readonly log: string[] = [];
  readonly afterAbort: string[] = [];
  readonly histories: string[][] = [];
  readonly prompts: Values[] = [];
  readonly settings: Values[] = [];
  readonly abort = new AbortController();

  constructor(private readonly abortAt?: string) {}

  note(line: string): void {
    this.log.push(line);
    if (this.abort.signal.aborted) this.afterAbort.push(line.split(' ')[0] ?? '');
    if (this.abortAt && line.startsWith(this.abortAt)) this.abort.abort();
  }
}

/** A message, the raw responses to one request, or a failure. */
export type Reply = Said | Said[] | { responses: LlmResponse[] } | { fail: string };

export class StandIn extends BaseLlm {
  constructor(
    private readonly stage: Stage,
    private readonly replies: Reply[],
    model: string,
  ) {
    super({ model });
  }

  async *generateContentAsync(request: LlmRequest, stream?: boolean): AsyncGenerator<LlmResponse, void> {
    const { config = {}, contents, liveConnectConfig, model } = request;
    const instruction = String(config.systemInstruction ?? '');
    this.stage.histories.push(contents.map(contentLine));
    this.stage.prompts.push({
      words: quoted(instruction),
      named: instruction.includes('Your internal name'),
      targets: [...instruction.matchAll(/Agent name: (\w+)/g)].map((match) => match[1]).sort(),
      tools: Object.keys(request.toolsDict).sort(),
      schema: Boolean(config.responseSchema),
    });
    this.stage.settings.push({ model, stream, labels: config.labels, live: liveConnectConfig });
    this.stage.note(`${this.model} asked`);
    const reply = this.replies.shift() ?? 'Done.';
    if (typeof reply === 'object' && 'fail' in reply) throw new Error(reply.fail);
    if (typeof reply === 'object' && 'responses' in reply) yield* reply.responses;
    else yield { content: contentOf('model', reply) };
  }

  connect(): Promise<BaseLlmConnection> {
    throw new Error('The stand-in holds no live sessions.');
  }
}
