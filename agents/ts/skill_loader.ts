// Reads skills from files that the script brings. Each character of a file is one byte.

import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import {
  FunctionTool,
  LlmAgent,
  loadAllSkillsInDir,
  loadSkillFromDir,
  loadSkillFromZipBuffer,
  type Skill,
  validateSkillDir,
} from '@google/adk';
import { z } from 'zod';

const REASONS = [
  'must start with',
  'not properly closed',
  'must be a YAML mapping',
  'name must be lowercase',
  'must be a list of strings',
  'does not match directory',
  'not found',
  'Dangerous zip entry',
  "must contain 'name'",
  'Invalid skill name',
  'Unknown frontmatter fields',
];
const reasonIn = (message: string) => REASONS.find((reason) => message.includes(reason)) ?? 'invalid';
const parameters = z.object({ files: z.record(z.string(), z.string()) });

function folderWith(files: Record<string, string>): string {
  const folder = join(mkdtempSync(join(tmpdir(), 'skills-')), 'rye');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, 'latin1');
  }
  return folder;
}

function littleEndian(width: 2 | 4, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(width * values.length);
  for (const [index, value] of values.entries()) bytes.writeUIntLE(value, index * width, width);
  return bytes;
}

/** Node has no writer for zip files. This one does not compress. */
function zipWith(files: Record<string, string>): Buffer {
  let [entries, index] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [name, text] of Object.entries(files)) {
    const [path, data] = [Buffer.from(name), Buffer.from(text, 'latin1')];
    const sizes = littleEndian(4, crc32(data), data.length, data.length);
    const header = [littleEndian(2, 20, 0, 0, 0, 0), sizes, littleEndian(2, path.length, 0)];
    const place = [Buffer.alloc(10), littleEndian(4, entries.length)];
    index = Buffer.concat([index, Buffer.from('PK\x01\x02\x14\x00'), ...header, ...place, path]);
    entries = Buffer.concat([entries, Buffer.from('PK\x03\x04'), ...header, path, data]);
  }
  const count = Object.keys(files).length;
  const totals = [littleEndian(2, 0, 0, count, count), littleEndian(4, index.length, entries.length), Buffer.alloc(2)];
  return Buffer.concat([entries, index, Buffer.from('PK\x05\x06'), ...totals]);
}

const shown = (files: Record<string, string | Buffer> = {}) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? data : [...data]]));

async function summaryOf(load: () => Skill | Promise<Skill>) {
  try {
    const { frontmatter, instructions, resources } = await load();
    const { name, description, license = null, compatibility = null, allowedTools = null, metadata } = frontmatter;
    return {
      about: { name, description, license, compatibility, tools: allowedTools, metadata },
      instructions,
      references: shown(resources?.references),
      assets: shown(resources?.assets),
      scripts: resources?.scripts,
    };
  } catch (error) {
    return { refused: reasonIn(String(error)) };
  }
}

const readFolder = new FunctionTool({
  name: 'read_folder',
  description: 'Reads the skill in a folder named rye.',
  parameters,
  execute: ({ files }) => summaryOf(() => loadSkillFromDir(folderWith(files))),
});

const readZip = new FunctionTool({
  name: 'read_zip',
  description: 'Reads the skill in an archive.',
  parameters,
  execute: ({ files }) => summaryOf(() => loadSkillFromZipBuffer(zipWith(files))),
});

const checkFolder = new FunctionTool({
  name: 'check_folder',
  description: 'Lists what is wrong with the skill in a folder named rye.',
  parameters,
  execute: async ({ files }) => ({ problems: (await validateSkillDir(folderWith(files))).map(reasonIn) }),
});

const findSkills = new FunctionTool({
  name: 'find_skills',
  description: 'Names the skills in a folder.',
  parameters,
  execute: async ({ files }) => ({ names: Object.keys(await loadAllSkillsInDir(folderWith(files))).sort() }),
});

export const rootAgent = new LlmAgent({
  name: 'baker',
  model: 'gemini-2.5-flash',
  instruction: 'Keep the recipes in order.',
  tools: [readFolder, readZip, checkFolder, findSkills],
});
