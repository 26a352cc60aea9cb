import {
  BuiltInCodeExecutor,
  CodeExecutionLanguage,
  FunctionTool,
  LlmAgent,
  type LlmRequest,
  UnsafeLocalCodeExecutor,
} from '@google/adk';
import { z } from 'zod';

const offerCode = new FunctionTool({
  name: 'offer_code',
  description: 'Lets a model run code on its side.',
  parameters: z.object({ model: z.string(), searches: z.boolean() }),
  execute({ model, searches }) {
    const config = searches ? { tools: [{ googleSearch: {} }] } : undefined;
    const request: LlmRequest = { model, config, contents: [], toolsDict: {}, liveConnectConfig: {} };
    try {
      new BuiltInCodeExecutor().processLlmRequest(request);
    } catch {
      return { refused: true };
    }
    return { tools: request.config?.tools };
  },
});

const describeExecutors = new FunctionTool({
  name: 'describe_executors',
  description: 'Tells how the executors are set up.',
  async execute(_, context) {
    if (!context) throw new Error('The tool needs its context.');
    const builtIn = new BuiltInCodeExecutor();
    const { stdout, stderr, outputFiles } = await builtIn.executeCode({
      invocationContext: context.invocationContext,
      codeExecutionInput: { code: 'print(1)', language: CodeExecutionLanguage.PYTHON, inputFiles: [] },
    });
    const settings = [builtIn, new UnsafeLocalCodeExecutor()].map((executor) => ({
      files: executor.optimizeDataFile,
      stateful: executor.stateful,
      attempts: executor.errorRetryAttempts,
    }));
    return { settings, local: [stdout, stderr, outputFiles] };
  },
});

export const rootAgent = new LlmAgent({
  name: 'surveyor',
  model: 'gemini-2.5-flash',
  instruction: 'Measure fields with code.',
  tools: [offerCode, describeExecutors],
});
