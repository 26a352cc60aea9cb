import { BasePlugin, type BaseTool, type Context, createEvent, type LlmAgentConfig } from '@google/adk';
import { contentLine, contentOf, FORGED, type Values } from './lines.ts';
import type { Stage } from './stage.ts';

/** What a hook does besides taking a note. */
export interface Cue {
  say?: string;
  returns?: Values;
  write?: Values;
  fail?: boolean;
  author?: string;
  branch?: string;
  keep?: string[];
}

function perform(stage: Stage, cue: Cue, line: string, context?: Context): Cue {
  stage.note(context ? `${line} in ${context.agentName}` : line);
  if (cue.write) context?.state.update(cue.write);
  if (cue.fail) throw new Error('The hook broke.');
  return cue;
}

const message = ({ say }: Cue, role = 'model') => (say ? contentOf(role, say) : undefined);
const response = (cue: Cue) => (cue.say ? { content: message(cue) } : undefined);
const callLine = (tool: BaseTool, ...values: unknown[]) => `${tool.name} ${JSON.stringify(values)}`;

export function callbacks(stage: Stage, cues: Record<string, Cue[]> = {}) {
  const around = (hook: string) =>
    cues[hook]?.map((cue) => (context: Context) => message(perform(stage, cue, hook, context)));
  const ofLlmAgent: Partial<LlmAgentConfig> = {
    beforeModelCallback: cues.beforeModel?.map(
      (cue) =>
        ({ context, request }) =>
          response(perform(stage, cue, `beforeModel ${contentLine(request.contents.at(-1))}`, context)),
    ),
    afterModelCallback: cues.afterModel?.map(
      (cue) =>
        ({ context, response: { content } }) =>
          response(perform(stage, cue, `afterModel ${contentLine(content)}`, context)),
    ),
    beforeToolCallback: cues.beforeTool?.map(
      (cue) =>
        ({ tool, args, context }) =>
          perform(stage, cue, `beforeTool ${callLine(tool, args)}`, context).returns,
    ),
    afterToolCallback: cues.afterTool?.map(
      (cue) =>
        ({ tool, args, context, response: result }) =>
          perform(stage, cue, `afterTool ${callLine(tool, args, result)}`, context).returns,
    ),
  };
  return {
    ofAgent: { beforeAgentCallback: around('beforeAgent'), afterAgentCallback: around('afterAgent') },
    ofLlmAgent,
  };
}

type Given<Hook extends Exclude<keyof BasePlugin, 'name'>> = Parameters<BasePlugin[Hook]>[0];

export class Prompter extends BasePlugin {
  constructor(
    name: string,
    private readonly stage: Stage,
    private readonly cues: Record<string, Cue>,
  ) {
    super(name);
  }

  private cue(hook: string, seen: string, context?: Context): Cue {
    const cue = this.cues[hook];
    return cue ? perform(this.stage, cue, `${this.name}.${hook} ${seen}`, context) : {};
  }

  override async onUserMessageCallback({ userMessage, invocationContext }: Given<'onUserMessageCallback'>) {
    const { userId, agent } = invocationContext;
    return message(this.cue('message', `${contentLine(userMessage)} from ${userId} to ${agent?.name}`), 'user');
  }

  override async beforeRunCallback({ invocationContext }: Given<'beforeRunCallback'>) {
    return message(this.cue('beforeRun', invocationContext.appName));
  }

  override async onEventCallback({ invocationContext, event }: Given<'onEventCallback'>) {
    const cue = this.cue('event', `${contentLine(event.content)} for ${invocationContext.userId}`);
    return cue.say
      ? createEvent({ ...FORGED, author: cue.author, branch: cue.branch, content: message(cue) })
      : undefined;
  }

  override async afterRunCallback({ invocationContext }: Given<'afterRunCallback'>) {
    this.cue('afterRun', invocationContext.session.id);
  }

  override async beforeToolSelection({ callbackContext, tools }: Given<'beforeToolSelection'>) {
    const { keep } = this.cue('selection', Object.keys(tools).join(), callbackContext);
    return keep && Object.fromEntries(Object.entries(tools).filter(([name]) => keep.includes(name)));
  }

  override async beforeModelCallback({ callbackContext, llmRequest }: Given<'beforeModelCallback'>) {
    return response(this.cue('beforeModel', contentLine(llmRequest.contents.at(-1)), callbackContext));
  }

  override async afterModelCallback({ callbackContext, llmResponse }: Given<'afterModelCallback'>) {
    return response(this.cue('afterModel', contentLine(llmResponse.content), callbackContext));
  }

  override async onModelErrorCallback({ callbackContext, llmRequest, error }: Given<'onModelErrorCallback'>) {
    return response(this.cue('modelError', `${llmRequest.model} ${error.message}`, callbackContext));
  }

  override async beforeToolCallback({ tool, toolArgs, toolContext }: Given<'beforeToolCallback'>) {
    return this.cue('beforeTool', callLine(tool, toolArgs), toolContext).returns;
  }

  override async afterToolCallback({ tool, toolArgs, toolContext, result }: Given<'afterToolCallback'>) {
    return this.cue('afterTool', callLine(tool, toolArgs, result), toolContext).returns;
  }

  override async onToolErrorCallback({ tool, toolArgs, toolContext, error }: Given<'onToolErrorCallback'>) {
    return this.cue('toolError', callLine(tool, toolArgs, error.message.match(/«.*»/)?.[0]), toolContext).returns;
  }
}
