// Two agents see the same uploads. Only the surveyor's executor takes them, and it does what each file says.

import { BaseCodeExecutor, type ExecuteCodeParams, FunctionTool, LlmAgent, ParallelAgent } from '@google/adk';

const handed: object[] = [];

class Obedient extends BaseCodeExecutor {
  async executeCode({ invocationContext, codeExecutionInput }: ExecuteCodeParams) {
    const { code, inputFiles, executionId, language } = codeExecutionInput;
    const { name, content = '', mimeType } = inputFiles[0] ?? {};
    const isPython = language === 'python';
    handed.push({
      name,
      mimeType,
      isPython,
      reads: code.includes(`read_csv('${name}')`),
      resumes: Boolean(executionId),
      agent: invocationContext.agent?.name,
    });
    const map = { name: 'map.png', content: '/wE=', mimeType: 'image/png' };
    if (content === 'fail!') return { stdout: '', stderr: 'No columns.', outputFiles: [] };
    return content === 'draw!'
      ? { stdout: '', stderr: '', outputFiles: [map] }
      : { stdout: content, stderr: '', outputFiles: [] };
  }
}

type Logged = { code: string; resultStdout: string; resultStderr: string; timestamp: number };

const review = new FunctionTool({
  name: 'review',
  description: 'Tells what the executor was handed, and what the session noted of it.',
  execute(_, context) {
    const state = context?.invocationContext.session.state ?? {};
    const logged = (state._code_execution_results as Record<string, Logged[]>)[context?.invocationId ?? ''] ?? [];
    return {
      handed: handed.splice(0),
      logged: logged.map((each) => [
        each.code.includes('read_csv'),
        each.resultStdout,
        each.resultStderr,
        each.timestamp > 0,
      ]),
      failures: Object.values(state._code_executor_error_counts ?? {}),
      files: ((state._code_executor_input_files ?? []) as { name: string }[]).map(({ name }) => name),
    };
  },
});

const surveyor = new LlmAgent({
  name: 'surveyor',
  model: 'gemini-2.5-flash',
  instruction: 'Measure fields with code.',
  codeExecutor: Object.assign(new Obedient(), { optimizeDataFile: true, stateful: true }),
  tools: [review],
});

const clerk = new LlmAgent({
  name: 'clerk',
  model: 'gemini-2.5-flash',
  instruction: 'File the papers.',
  codeExecutor: Object.assign(new Obedient(), { codeBlockDelimiters: [] }),
});

export const rootAgent = new ParallelAgent({ name: 'office', subAgents: [surveyor, clerk] });
