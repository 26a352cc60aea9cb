import { toolOf } from '../core/outline.ts';
import type { View } from './view.ts';

const SKILL_TOOLS = ['list_skills', 'load_skill', 'load_skill_resource', 'search_skills', 'run_skill_script'];

/** Whether a tool is one of `SkillToolset`'s. An outline names a user's own tool, and none of a toolset. */
export const isSkillTool = ({ traces }: View, name: string): boolean =>
  SKILL_TOOLS.includes(name) && !toolOf(traces.py.outline, name) && !toolOf(traces.js.outline, name);
