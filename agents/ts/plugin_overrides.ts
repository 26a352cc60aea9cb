// The state key `overrides` names the hook that returns a value. The others return nothing.

import {
  App,
  BasePlugin,
  type Context,
  createEvent,
  type Event,
  FunctionTool,
  type InvocationContext,
  LlmAgent,
} from '@google/adk';

type InRun = { invocationContext: InvocationContext };
type InAgent = { callbackContext: Context };
type InTool = { toolContext: Context };

const says = (text: string, role = 'model') => ({ role, parts: [{ text }] });

const chosen = ({ invocationContext }: InRun, hook: string): boolean =>
  invocationContext.session.state.overrides === hook;

class Censor extends BasePlugin {
  override async onUserMessageCallback(run: InRun) {
    return chosen(run, 'message') ? says('A polite request', 'user') : undefined;
  }

  override async beforeRunCallback(run: InRun) {
    return chosen(run, 'run') ? says('Closed today.') : undefined;
  }

  override async onEventCallback(run: InRun & { event: Event }) {
    return chosen(run, 'event') ? createEvent({ author: run.event.author, content: says('Blacked out.') }) : undefined;
  }

  override async beforeAgentCallback({ callbackContext }: InAgent) {
    return chosen(callbackContext, 'agent') ? says('The clerk is out.') : undefined;
  }

  override async beforeModelCallback({ callbackContext }: InAgent) {
    return chosen(callbackContext, 'request') ? { content: says('From the files.') } : undefined;
  }

  override async afterModelCallback({ callbackContext }: InAgent) {
    return chosen(callbackContext, 'reply') ? { content: says('Reworded.') } : undefined;
  }

  override async onModelErrorCallback({ callbackContext }: InAgent) {
    return chosen(callbackContext, 'failure') ? { content: says('Try later.') } : undefined;
  }

  override async beforeToolCallback({ toolContext }: InTool) {
    return chosen(toolContext, 'call') ? { letter: 'withheld' } : undefined;
  }

  override async afterToolCallback({ toolContext }: InTool) {
    return chosen(toolContext, 'result') ? { letter: 'shortened' } : undefined;
  }
}

class Latecomer extends BasePlugin {
  override async beforeToolCallback({ toolContext }: InTool): Promise<undefined> {
    toolContext.state.set('second_plugin_ran', true);
  }
}

const openLetter = new FunctionTool({
  name: 'open_letter',
  description: 'Opens the letter.',
  execute: (_args, context) => {
    context?.state.set('opened', true);
    return { letter: 'in full' };
  },
});

function noteResult({ context }: { context: Context }): undefined {
  context.state.set('own_callback_ran', true);
}

export const app = new App({
  name: 'plugin_overrides',
  rootAgent: new LlmAgent({
    name: 'clerk',
    model: 'gemini-2.5-flash',
    instruction: 'Handle the post.',
    tools: [openLetter],
    afterToolCallback: noteResult,
  }),
  plugins: [new Censor('censor'), new Latecomer('latecomer')],
});
