import { App, GlobalInstructionPlugin, LlmAgent } from '@google/adk';

export const app = new App({
  name: 'global_instruction',
  rootAgent: new LlmAgent({ name: 'guide', model: 'gemini-2.5-flash', instruction: 'Show the way.' }),
  plugins: [
    new GlobalInstructionPlugin('You work at {museum}.', 'from_template'),
    new GlobalInstructionPlugin(({ state }) => state.get<string>('notice') ?? '', 'from_function'),
  ],
});
