import { omit } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { isSkillTool } from '../../harness/known/skills.ts';

const TOOL = 'run_skill_script';

export const recogniser: Recogniser = {
  edits: (view) =>
    view.requests
      .filter(
        ({ py, js }) => isSkillTool(view, TOOL) && 'load_skill' in py.tools && TOOL in js.tools && !(TOOL in py.tools),
      )
      .map(({ js }) => set(js, { tools: omit(js.tools, [TOOL]) })),
};
