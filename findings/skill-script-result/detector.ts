import { asObject, asText, type JsonObject } from '../../harness/core/json.ts';
import { below, type Cause, type Occurrence } from '../../harness/known/cause.ts';
import { isSkillTool } from '../../harness/known/skills.ts';

const TOOL = 'run_skill_script';

function keysSpeltApart(py: JsonObject, js: JsonObject): string[] {
  if ('status' in py && 'outputDirectory' in js)
    return ['skill_name', 'file_path', 'status', 'outputFiles', 'outputDirectory'];
  if (py.error_code === 'INVALID_ARGUMENTS' && asText(js.errorCode).startsWith('MISSING_'))
    return ['error', 'error_code', 'errorCode'];
  return py.error_code && py.error_code === js.errorCode ? ['error_code', 'errorCode'] : [];
}

export const cause: Cause = {
  occurrences: (view) =>
    view.steps
      .filter(({ js }) => js.kind === 'result' && js.name === TOOL && isSkillTool(view, TOOL))
      .flatMap(({ py, js }): Occurrence[] => {
        const explains = keysSpeltApart(asObject(py.value), asObject(js.value)).map((key) => below(js, key));
        return explains.length > 0 ? [{ affects: 'value', explains }] : [];
      }),
};
