// Reads skills from folders. The case brings their files, and `shelf` is a registry.

import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { LlmAgent, loadAllSkillsInDir, loadSkillFromDir, type SkillRegistry, SkillToolset } from '@google/adk';

const ROOT = mkdtempSync(join(tmpdir(), 'skills-'));
for (const [name, text] of Object.entries<string>(JSON.parse(process.env.FILES ?? '{}'))) {
  mkdirSync(dirname(join(ROOT, name)), { recursive: true });
  writeFileSync(join(ROOT, name), text);
}

const shelf: SkillRegistry = {
  getSkill: (name) => loadSkillFromDir(join(ROOT, 'shelf', name)),
  async searchSkills(query) {
    const skills = Object.values(await loadAllSkillsInDir(join(ROOT, 'shelf')));
    return skills.map(({ frontmatter }) => frontmatter).filter(({ description }) => description.includes(query));
  },
};

export const rootAgent = new LlmAgent({
  name: 'baker',
  model: 'gemini-2.5-flash',
  instruction: 'Bake bread.',
  tools: [new SkillToolset(await loadAllSkillsInDir(join(ROOT, 'own')), { registry: shelf })],
});
