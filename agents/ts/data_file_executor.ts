import { BaseCodeExecutor, type ExecuteCodeParams, LlmAgent } from '@google/adk';

/** Names the files that it is given. The framework's own code for them needs pandas. */
class FileLister extends BaseCodeExecutor {
  override optimizeDataFile = true;

  async executeCode({ codeExecutionInput: { inputFiles } }: ExecuteCodeParams) {
    return { stdout: inputFiles.map(({ name }) => name).join(' '), stderr: '', outputFiles: [] };
  }
}

export const rootAgent = new LlmAgent({
  name: 'surveyor',
  model: 'gemini-2.5-flash',
  instruction: 'Measure fields with code.',
  codeExecutor: new FileLister(),
});
