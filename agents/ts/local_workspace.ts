import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FunctionTool, LlmAgent, LocalEnvironment } from '@google/adk';
import { z } from 'zod';

const REASONS = ['escapes', 'is not set', 'not initialized'];

async function take(workspace: LocalEnvironment, [action, subject = '', detail]: string[]): Promise<unknown> {
  if (action === 'start') await workspace.initialize();
  if (action === 'close') await workspace.close();
  if (action === 'write') await workspace.writeFile(subject, detail ?? '');
  if (action === 'read') return Buffer.from(await workspace.readFile(subject)).toString();
  if (action !== 'run') return workspace.isInitialized;
  const { exitCode, stdout, stderr, timedOut } = await workspace.execute(subject, detail ? Number(detail) : undefined);
  return { code: exitCode, stdout, stderr, late: timedOut };
}

function folderOf(workspace: LocalEnvironment): string | undefined {
  try {
    return workspace.workingDir;
  } catch {
    return undefined;
  }
}

const useWorkspace = new FunctionTool({
  name: 'use_workspace',
  description: 'Takes steps in a workspace, which is temporary unless a folder is named.',
  parameters: z.object({ folder: z.string(), steps: z.array(z.array(z.string())) }),
  async execute({ folder, steps }) {
    const workingDir = folder ? join(mkdtempSync(join(tmpdir(), 'work-')), folder) : undefined;
    const workspace = new LocalEnvironment({ workingDir, envVars: { SOIL: 'clay' } });
    const outcomes: unknown[] = [];
    let used: string | undefined;
    for (const step of steps) {
      const refusal = (error: Error) => ({ refused: REASONS.find((each) => error.message.includes(each)) ?? 'failed' });
      outcomes.push(await take(workspace, step).catch(refusal));
      used ??= folderOf(workspace);
    }
    return { outcomes, kept: used !== undefined && existsSync(used), named: folderOf(workspace) !== undefined };
  },
});

export const rootAgent = new LlmAgent({
  name: 'surveyor',
  model: 'gemini-2.5-flash',
  instruction: 'Keep notes on the fields.',
  tools: [useWorkspace],
});
