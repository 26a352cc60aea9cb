import { passedVariables } from '../runner/variables.ts';
import type { Harness, HarnessOptions } from './api.ts';
import { resolveExecution, specsFor } from './execution.ts';
import { startHarness } from './harness.ts';
import { OpenSuite } from './open-suite.ts';
import { harnessSettingsOf } from './options.ts';

/** Finds both runtimes, installing them if need be. Their workers start with the first run, and stay warm until `close`. */
export async function openHarness(options: HarnessOptions = {}): Promise<Harness> {
  const settings = harnessSettingsOf(options);
  const { env: wanted, signal, notify = () => {} } = settings;
  signal?.throwIfAborted();
  const suite = new OpenSuite(settings);
  const origin = 'openHarness, at "env"';
  const env = Array.isArray(wanted)
    ? passedVariables(wanted, origin)
    : passedVariables(Object.keys(wanted), origin, wanted);
  const specs = specsFor(settings, suite.settings.agent ? [suite.settings.agent] : []);
  const execution = await resolveExecution({ ...settings, ...specs, env, notify });
  signal?.throwIfAborted();
  return startHarness(suite, execution, settings);
}
