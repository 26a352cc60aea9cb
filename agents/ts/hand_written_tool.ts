import { BaseTool, LlmAgent, type RunAsyncToolRequest } from '@google/adk';
import { type FunctionDeclaration, Type } from '@google/genai';

class Dice extends BaseTool {
  override _getDeclaration(): FunctionDeclaration {
    const parameters = { type: Type.OBJECT, properties: { sides: { type: Type.INTEGER } }, required: ['sides'] };
    return { name: this.name, description: this.description, parameters };
  }

  async runAsync({ args, toolContext }: RunAsyncToolRequest): Promise<object> {
    return { rolled: args.sides, by: toolContext.agentName };
  }
}

export const rootAgent = new LlmAgent({
  name: 'croupier',
  model: 'gemini-2.5-flash',
  instruction: 'Run the table.',
  tools: [new Dice({ name: 'roll', description: 'Rolls a loaded die.' })],
});
