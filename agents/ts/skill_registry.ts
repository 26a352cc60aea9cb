// A registry that counts what it is asked for. TWICE names a tool that the skills are given a second time.

import {
  type BaseTool,
  BaseToolset,
  FunctionTool,
  LlmAgent,
  type LlmRequest,
  SearchSkillsTool,
  type Skill,
  type SkillRegistry,
  SkillToolset,
} from '@google/adk';
import { z } from 'zod';

const KINDS = 'pdf jpg JPEG gif csv json xml sh bash py js cjs mjs ts cts mts dough'.split(' ');
const bytes = (text: string) => Buffer.from(`\xff${text}`, 'latin1');

const skill = (name: string, tools: string[]): Skill => ({
  frontmatter: { name, description: `Bakes <${name}>.`, metadata: { adk_additional_tools: tools } },
  instructions: 'Knead.',
});

const RYE = skill('rye', ['heat_oven', 'list_skills', 'unknown']);
const SHELF: Record<string, Skill> = {
  spelt: skill('spelt', ['sift', 'heat_oven']),
  album: {
    ...skill('album', []),
    resources: {
      references: { 'scan.png': bytes('png') },
      assets: Object.fromEntries(KINDS.map((kind) => [`old.${kind}`, bytes(kind)])),
    },
  },
};

const fetched: string[] = [];
const shelf: SkillRegistry = {
  async getSkill(name) {
    fetched.push(name);
    const found = SHELF[name];
    if (!found) throw new Error('The shelf is bare.');
    return found;
  },
  searchSkills: () => Promise.reject(new Error('The index is lost.')),
  searchToolDescription: () => 'Searches the shelf.',
};

const step = (name: string) => new FunctionTool({ name, description: 'A step.', execute: () => ({ done: name }) });

class Drawer extends BaseToolset {
  async getTools(): Promise<BaseTool[]> {
    return [step('sift'), step('whisk')];
  }

  async close() {}
}

const repeated = process.env.TWICE ? [step(process.env.TWICE)] : [];
const additionalTools = [step('heat_oven'), step('list_skills'), ...repeated, new Drawer([])];
const skills = new SkillToolset([RYE], { registry: shelf, additionalTools });

const countFetches = new FunctionTool({
  name: 'count_fetches',
  description: 'Names the skills that were fetched since the last count.',
  execute: () => ({ fetched: fetched.splice(0) }),
});

const closeSkills = new FunctionTool({
  name: 'close_skills',
  description: 'Closes the toolset.',
  execute: () => skills.close().then(() => ({ closed: true })),
});

const tryEmptyToolset = new FunctionTool({
  name: 'try_empty_toolset',
  description: 'Tells what a toolset without skills offers.',
  parameters: z.object({ shelved: z.boolean() }),
  async execute({ shelved }, toolContext) {
    if (!toolContext) throw new Error('The tool needs its context.');
    const toolset = new SkillToolset([], { registry: shelved ? shelf : undefined });
    const tools = await toolset.getTools();
    const request: LlmRequest = { contents: [], toolsDict: {}, liveConnectConfig: {} };
    await toolset.processLlmRequest(toolContext, request);
    const guide = String(request.config?.systemInstruction);
    const offer = {
      tools: tools.map(({ name }) => name),
      listed: await tools[0]?.runAsync({ args: {}, toolContext }),
      guided: ['load_skill', 'search_skills'].filter((name) => guide.includes(name)),
    };
    try {
      return { ...offer, search: new SearchSkillsTool(toolset).description };
    } catch (error) {
      return { ...offer, refused: (error as Error).message };
    }
  },
});

export const rootAgent = new LlmAgent({
  name: 'baker',
  model: 'gemini-2.5-flash',
  instruction: 'Bake bread.',
  tools: [countFetches, closeSkills, tryEmptyToolset, skills],
});
