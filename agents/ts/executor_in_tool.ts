import { CodeExecutionLanguage, FunctionTool, LlmAgent, UnsafeLocalCodeExecutor } from '@google/adk';
import { z } from 'zod';

const runPython = new FunctionTool({
  name: 'run_python',
  description: 'Runs Python code.',
  parameters: z.object({ code: z.string(), seconds: z.number().int() }),
  async execute({ code, seconds }, context) {
    if (!context) throw new Error('The tool needs its context.');
    const { stdout, stderr } = await new UnsafeLocalCodeExecutor({ timeoutSeconds: seconds }).executeCode({
      invocationContext: context.invocationContext,
      codeExecutionInput: { code, language: CodeExecutionLanguage.PYTHON, inputFiles: [] },
    });
    return { printed: stdout, problem: stderr.trim().split('\n').at(-1) };
  },
});

export const rootAgent = new LlmAgent({
  name: 'surveyor',
  model: 'gemini-2.5-flash',
  instruction: 'Measure fields with code.',
  tools: [runPython],
});
