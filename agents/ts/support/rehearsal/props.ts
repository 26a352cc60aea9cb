import {
  AuthCredentialTypes,
  BaseTool,
  BaseToolset,
  type Context,
  EXIT_LOOP,
  FunctionTool,
  getUserChoiceTool,
  LongRunningFunctionTool,
  type RunAsyncToolRequest,
  requestInputTool,
  type ToolProcessLlmRequest,
} from '@google/adk';
import { isDeliberate } from '../deliberate.ts';
import type { Values } from './lines.ts';
import type { Stage } from './stage.ts';

/** Does what its arguments say. */
async function act(stage: Stage, args: Values, context: Context): Promise<unknown> {
  const { toolConfirmation: decision, functionCallId, actions } = context;
  const answer = decision ? ` on ${JSON.stringify([decision.confirmed, decision.hint || null, decision.payload])}` : '';
  stage.note(`tool ran ${functionCallId}${answer}`);
  if (args.fail) throw new Error('«jammed»');
  if (args.write) context.state.update(args.write as Values);
  if (args.save) await context.saveArtifact(String(args.save), { text: String(args.text) });
  if (args.transfer) actions.transferToAgent = String(args.transfer);
  if (args.escalate) actions.escalate = true;
  if (args.skip) actions.skipSummarization = true;
  if (args.sign_in)
    context.requestCredential({
      credentialKey: 'gate',
      authScheme: { type: 'apiKey', in: 'header', name: 'key' },
      rawAuthCredential: { authType: AuthCredentialTypes.API_KEY, apiKey: 'made-up' },
    });
  return 'returns' in args ? args.returns : { ok: true };
}

async function lookUp({ keep, load, version, recall, versions, remove }: Values, context: Context): Promise<unknown> {
  const service = context.invocationContext.artifactService;
  if (keep) return context.saveArtifact(String(keep), { text: 'Kept' });
  if (load) return (await context.loadArtifact(String(load), version as number | undefined))?.text ?? null;
  if (recall) return (await context.searchMemory(String(recall))).memories.length;
  if (remove) await service?.deleteArtifact(String(remove));
  if (!versions) return context.listArtifacts();
  const filename = String(versions);
  return [
    await service?.listVersions(filename),
    (await service?.listArtifactVersions(filename))?.map((each) => each.version),
    (await service?.getArtifactVersion({ filename, version: 0 }))?.version,
  ];
}

/** A tool without a gate of its own, which takes a note whenever it is offered to the model. */
class Plain extends BaseTool {
  constructor(private readonly stage: Stage) {
    super({ name: 'plain', description: 'Acts.' });
  }

  override _getDeclaration() {
    return { name: this.name, description: this.description };
  }

  override async processLlmRequest(request: ToolProcessLlmRequest): Promise<void> {
    this.stage.note(`tool offered in ${request.toolContext.agentName}`);
    await super.processLlmRequest(request);
  }

  runAsync({ args, toolContext }: RunAsyncToolRequest): Promise<unknown> {
    return act(this.stage, args, toolContext);
  }
}

class Kit extends BaseToolset {
  constructor(private readonly stage: Stage) {
    super([]);
  }

  async getTools(): Promise<BaseTool[]> {
    return [];
  }

  async close(): Promise<void> {
    this.stage.note('toolset closed');
  }
}

export function prop(stage: Stage, name: string): BaseTool | BaseToolset {
  const acting = {
    name,
    description: 'Acts.',
    execute: (args: unknown, context?: Context) => act(stage, args as Values, context as Context),
  };
  switch (name) {
    case 'gated':
      return new FunctionTool({ ...acting, requireConfirmation: true });
    case 'gated_by_id':
      return new FunctionTool({ ...acting, requireConfirmation: (_, context) => context?.functionCallId === 'c1' });
    case 'job':
      return new LongRunningFunctionTool(acting);
    case 'look_up':
      return new FunctionTool({
        ...acting,
        execute: (args: unknown, context) =>
          lookUp(args as Values, context as Context).then(
            (found) => ({ found }),
            (error) => ({ refused: isDeliberate(error) }),
          ),
      });
    case 'plain':
      return new Plain(stage);
    case 'kit':
      return new Kit(stage);
    default:
      return (
        [EXIT_LOOP, getUserChoiceTool, requestInputTool].find((tool) => tool.name === name) ?? new FunctionTool(acting)
      );
  }
}
