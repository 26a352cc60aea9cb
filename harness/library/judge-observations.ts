import type { JudgeOptions, RunResult, StoredRepeat } from './api.ts';
import type { CaseInput } from './case-input.ts';
import { judgeStored } from './judge-stored.ts';
import { OpenSuite } from './open-suite.ts';
import { judgeSettingsOf } from './options.ts';

/** Judges stored observations as the repeats of one run. No runtime is started or installed, and no agent is needed. */
export async function judgeObservations(
  testCase: CaseInput | string,
  repeats: readonly StoredRepeat[],
  options: JudgeOptions = {},
): Promise<RunResult> {
  const settings = judgeSettingsOf(options);
  return judgeStored(new OpenSuite(settings), testCase, repeats, settings.live);
}
