import type { Alignment } from './alignment.ts';
import type { Located, Mode } from './difference.ts';
import type { Context } from './dimension.ts';
import { DIMENSIONS } from './dimensions/index.ts';
import { ModelValues } from './model-values.ts';
import { compareOrder } from './order.ts';
import { SessionDifferences } from './session-differences.ts';
import { compareSteps } from './steps.ts';

/** Every difference between two aligned traces, in the order of their turns. */
export function compare(alignment: Alignment, mode: Mode, inSessions = new SessionDifferences()): Located[] {
  const modelValues = mode === 'loose' ? new ModelValues(alignment) : undefined;
  const context: Context = {
    alignment,
    mode,
    inSessions,
    isModelsCopy: (change, position) => modelValues?.isCopy(change, position) ?? false,
  };
  const { reference, candidate } = alignment.traces;
  const saved = reference.hasSession && candidate.hasSession ? alignment.turns : [];
  const differences = [
    ...saved.flatMap((turn) => [...compareSteps(turn, context), ...compareOrder(turn, context)]),
    ...DIMENSIONS.flatMap((dimension) => dimension.compare?.(context) ?? []),
  ];
  const rank = ({ turn, dimension }: Located) => (turn ?? alignment.turns.length) * 2 + Number(dimension !== 'outcome');
  return differences.sort((a, b) => rank(a) - rank(b));
}
