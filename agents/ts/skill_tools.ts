import { FunctionTool, LlmAgent, type Skill, SkillToolset } from '@google/adk';

const SOURDOUGH: Skill = {
  frontmatter: {
    name: 'sourdough',
    description: 'Bakes with a starter & time.',
    metadata: { adk_additional_tools: ['heat_oven'] },
  },
  instructions: 'Feed the starter first.',
  resources: {
    references: { 'flour.md': 'Use rye.' },
    assets: { 'crumb.png': Buffer.from('\x89PNG', 'latin1') },
    scripts: { 'timer.sh': { src: 'echo ready' } },
  },
};

const heatOven = new FunctionTool({
  name: 'heat_oven',
  description: 'Heats the oven.',
  execute: () => ({ degrees: 240 }),
});

export const rootAgent = new LlmAgent({
  name: 'baker',
  model: 'gemini-2.5-flash',
  instruction: 'Bake bread.',
  tools: [new SkillToolset([SOURDOUGH], { additionalTools: [heatOven] })],
});
