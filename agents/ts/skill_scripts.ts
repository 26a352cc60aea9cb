import { LlmAgent, type Skill, type SkillRegistry, SkillToolset, UnsafeLocalCodeExecutor } from '@google/adk';

const RYE: Skill = {
  frontmatter: { name: 'rye', description: 'A dark loaf.' },
  instructions: 'Weigh the flour.',
  resources: {
    references: { 'flour.md': 'Use rye.' },
    assets: { 'crumb.png': Buffer.from([0xff, 0x01]) },
    scripts: {
      'weigh.py': { src: "import sys\nprint(sys.argv[1:], list(open('assets/crumb.png', 'rb').read()))" },
      'read.sh': { src: 'echo "$@"; cat references/flour.md' },
    },
  },
};

const closedShelf: SkillRegistry = {
  getSkill: () => Promise.reject(new Error('The shelf is bare.')),
  searchSkills: async () => [],
};

export const rootAgent = new LlmAgent({
  name: 'baker',
  model: 'gemini-2.5-flash',
  instruction: 'Bake bread.',
  tools: [new SkillToolset([RYE], { codeExecutor: new UnsafeLocalCodeExecutor(), registry: closedShelf })],
});
