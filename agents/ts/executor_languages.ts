// Programs that a machine may lack are replaced by one that prints how it was called.

import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type CodeExecutionLanguage, FunctionTool, LlmAgent, UnsafeLocalCodeExecutor } from '@google/adk';
import { z } from 'zod';

const PROGRAMS = mkdtempSync(join(tmpdir(), 'programs-'));
for (const name of ['pwsh', 'cmd.exe', 'other'])
  writeFileSync(join(PROGRAMS, name), '#!/bin/sh\nfor word in "$0" "$@"; do basename -- "$word"; done', {
    mode: 0o755,
  });
process.env.PATH = `${PROGRAMS}:${process.env.PATH}`;

const runCode = new FunctionTool({
  name: 'run_code',
  description: 'Runs code.',
  parameters: z.object({
    language: z.string(),
    code: z.string().default(''),
    program: z.string().default(''),
    args: z.array(z.string()).default([]),
    files: z.array(z.string()).default([]),
  }),
  async execute({ language, code, program, args, files }, context) {
    if (!context) throw new Error('The tool needs its context.');
    const option = { javascript: 'commandPath', python: 'pythonCommandPath' }[language] ?? 'shellCommandPath';
    const inputFiles = files.map((name) => ({ name, content: 'Clay', mimeType: 'text/plain' }));
    // The timer of a program that never starts holds the process open until it fires.
    const limit = program.startsWith('no-such') ? { timeoutSeconds: 0.2 } : {};
    const result = await new UnsafeLocalCodeExecutor({ ...(program && { [option]: program }), ...limit }).executeCode({
      invocationContext: context.invocationContext,
      codeExecutionInput: { code, language: language as CodeExecutionLanguage, inputFiles, args },
    });
    return { ...result, outputFiles: result.outputFiles.sort((a, b) => a.name.localeCompare(b.name)) };
  },
});

export const rootAgent = new LlmAgent({
  name: 'surveyor',
  model: 'gemini-2.5-flash',
  instruction: 'Measure fields with code.',
  tools: [runCode],
});
