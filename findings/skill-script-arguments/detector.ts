import { valueAt } from '../../harness/core/json.ts';
import { type Cause, type Occurrence, within } from '../../harness/known/cause.ts';
import { isSkillTool } from '../../harness/known/skills.ts';
import type { RequestTrace } from '../../harness/trace/trace.ts';

const TOOL = 'run_skill_script';
const ARGUMENTS = ['file_path', 'script_path', 'args', 'short_options', 'positional_args'];
const PLACES = ['required', ...ARGUMENTS.map((name) => `properties/${name}`)];

const declares = ({ tools }: RequestTrace, name: string) => valueAt(tools, [TOOL, 'parameters', 'properties', name]);

export const cause: Cause = {
  occurrences(view): Occurrence[] {
    const explains = view.requests
      .filter(({ py, js }) => isSkillTool(view, TOOL) && declares(py, 'file_path') && declares(js, 'script_path'))
      .flatMap(({ py }) => PLACES.map((place) => within(py, `/tools/${TOOL}/parameters/${place}`)));
    return explains.length > 0 ? [{ affects: 'value', explains }] : [];
  },
};
