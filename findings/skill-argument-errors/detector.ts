import { asObject } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { isSkillTool } from '../../harness/known/skills.ts';
import { errorInResult } from '../../harness/trace/framework.ts';

const CODES_ON_JS = new Map([
  ['skill_name', 'MISSING_SKILL_NAME'],
  ['file_path', 'MISSING_RESOURCE_PATH'],
]);

export const recogniser: Recogniser = {
  edits: (view) =>
    view.facts.flatMap(({ py, js }) => {
      const [ours, theirs] = [asObject(py.value), asObject(js.value)];
      const code = CODES_ON_JS.get(/'(\w+)' is required/.exec(errorInResult(py))?.[1] ?? '');
      return code && isSkillTool(view, js.name) && ours.error_code === 'INVALID_ARGUMENTS' && theirs.error_code === code
        ? [set(js, { value: { ...theirs, error: ours.error, error_code: ours.error_code } })]
        : [];
    }),
};
