// Runs a skill's scripts and inline ones on an executor that only reports what it is handed.

import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  BaseCodeExecutor,
  Context,
  type ExecuteCodeParams,
  FileContentEncoding,
  FunctionTool,
  InvocationContext,
  LlmAgent,
  RunSkillInlineScriptTool,
  type Skill,
  SkillToolset,
  ToolConfirmation,
} from '@google/adk';
import { z } from 'zod';

const FILES: Record<string, string[]> = JSON.parse(process.env.FILES ?? '{}');
const SKILLS = Object.entries(FILES).map(
  ([name, files]): Skill => ({
    frontmatter: { name, description: 'A loaf.' },
    instructions: 'Knead.',
    resources: { scripts: Object.fromEntries(files.map((file) => [file, { src: 'Rye' }])) },
  }),
);

class Reporter extends BaseCodeExecutor {
  handed: object | null = null;

  constructor(private readonly makes: string[]) {
    super();
  }

  async executeCode({ invocationContext, codeExecutionInput }: ExecuteCodeParams) {
    this.handed = { ...codeExecutionInput, agent: invocationContext.agent?.name };
    const file = { content: 'UnllIQ==', contentEncoding: FileContentEncoding.BASE64, mimeType: 'text/plain' };
    return { stdout: 'Done.', stderr: '', outputFiles: this.makes.map((name) => ({ ...file, name })) };
  }
}

const runScript = new FunctionTool({
  name: 'run_script',
  description: 'Runs a script of a skill, or an inline one.',
  parameters: z.object({
    args: z.record(z.string(), z.unknown()),
    owner: z.string().default('toolset'),
    answer: z.string().default(''),
    makes: z.array(z.string()).default([]),
    folder: z.string().default(''),
  }),
  async execute({ args, owner, answer, makes, folder }, context) {
    if (!context) throw new Error('The tool needs its context.');
    const reporter = new Reporter(makes);
    const scriptOutputDir = folder ? join(mkdtempSync(join(tmpdir(), 'made-')), folder) : undefined;
    const codeExecutor = owner === 'toolset' ? reporter : undefined;
    const toolset = new SkillToolset(SKILLS, { codeExecutor, scriptOutputDir, allowInlineScripts: true });
    const agent = new LlmAgent({ name: 'helper', codeExecutor: owner === 'agent' ? reporter : undefined });
    const toolContext = new Context({
      invocationContext: new InvocationContext({ ...context.invocationContext, agent }),
      functionCallId: 'script',
      toolConfirmation: answer ? new ToolConfirmation({ confirmed: answer === 'yes' }) : undefined,
    });
    const name = 'language' in args ? 'run_skill_inline_script' : 'run_skill_script';
    const tool = (await toolset.getTools()).find((each) => each.name === name);
    if (!tool) throw new Error(`The toolset lacks ${name}.`);
    const { outputDirectory, error, ...result } = (await tool.runAsync({ args, toolContext })) as {
      outputDirectory?: string;
      outputFiles?: { name: string }[];
      error?: string;
    };
    const directory = scriptOutputDir ?? (await toolset.getScriptOutputDir());
    const asked = toolContext.actions.requestedToolConfirmations.script;
    return {
      ...result,
      problem: error?.split(' resolves outside')[0] ?? null,
      handed: reporter.handed,
      asked: asked ? { payload: asked.payload, shown: asked.hint.split('\n').at(-1) } : null,
      placed: outputDirectory === directory,
      written: (result.outputFiles ?? []).map((file) => readFileSync(join(directory, file.name), 'utf8')),
    };
  },
});

export const rootAgent = new LlmAgent({
  name: 'baker',
  model: 'gemini-2.5-flash',
  instruction: 'Bake bread.',
  tools: [runScript, new RunSkillInlineScriptTool(new SkillToolset([]))],
});
