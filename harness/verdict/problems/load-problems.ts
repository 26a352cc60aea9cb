import type { Observation } from '../../core/observation.ts';
import { type Both, SIDES } from '../../core/sides.ts';
import { missingFeatureIn } from '../../trace/framework.ts';

const USAGE_ERROR =
  /^(?:Error: (?:No such (?:option|command)|Invalid value for|Missing (?:option|argument)|Got unexpected extra)|error: (?:unknown (?:option|command)|too many arguments|missing required argument))/;
const NOT_IN_RELEASE =
  /(?:No module named|cannot import name '\w+' from|module) '(?:google\.adk|google\.genai)\b|'@google\/adk' does not provide an export|Extra inputs are not permitted/;
const MISSING_PACKAGE = /No module named|Cannot find (?:package|module)/;
const VARIABLE_NAME = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b|['"][A-Z][A-Z\d]{2,}['"]/;
const ABSENCE = /KeyError|missing|required|undefined|unset|not (?:set|defined|found)|must be|\bset\b/i;
const ENVIRONMENT = /\benv(?:ironment)?[ _-]?var|process\.env|os\.environ|validation errors? for \w*Settings/i;

/** The sides that do not load, each with its cause and its fix. One that only lacks a feature is a finding instead. */
export function loadProblemsOf(observations: Both<Observation>, agents: Both<string>): string[] {
  return SIDES.flatMap((side) => {
    const { loadError } = observations[side];
    return loadError === undefined || missingFeatureIn(loadError)
      ? []
      : [`${agents[side]}: ${explain(loadError, observations[side])}`];
  });
}

function explain(error: string, { runtime, version, troubles }: Observation): string {
  const release = `${runtime}@${version}`;
  const unstarted = troubles?.find(({ kind }) => kind === 'runtime');
  if (unstarted)
    return `${release} does not start, even without an agent: ${unstarted.detail}\nInstall that runtime afresh, or choose another release.`;
  if (USAGE_ERROR.test(error))
    return `${release} refuses the command line that adk-parity gives it: ${error}\nChoose another release, or update adk-parity.`;
  if (/^(?:its server did not start: )?no end after/.test(error))
    return `the run did not start in time: ${error}\nRaise --timeout or lower --jobs, unless the agent waits for something as it loads.`;
  if (error.startsWith('its server did not start'))
    return `the agent loads, but ${error}\nCheck that ${release} is installed with what this "via" needs, or choose another.`;
  return `the agent does not load: ${error}\n${fixFor(error, release)}`;
}

function fixFor(error: string, release: string): string {
  if (error === 'killed by a signal') return 'The machine may be short of memory. Run it again with fewer --jobs.';
  if (NOT_IN_RELEASE.test(error))
    return `It uses something that ${release} does not have. Choose a release that has it, or check the name.`;
  if (MISSING_PACKAGE.test(error)) return 'Install the package that it imports, or check the name.';
  if (ENVIRONMENT.test(error) || (VARIABLE_NAME.test(error) && ABSENCE.test(error)))
    return 'An agent gets only the variables that you name. If it needs one, set "env" or "envFile" in parity.yaml or the case, or pass --env NAME.';
  return 'Correct the agent.';
}
