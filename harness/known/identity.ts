import { memberOf } from '../core/outline.ts';
import type { Instruction, RequestTrace, Trace } from '../trace/trace.ts';

/** What a request that leaves out its agent's name and description would have said. `told` is the other side's. */
export function identityOf({ outline }: Trace, silent: RequestTrace, told: RequestTrace): Omit<Instruction, 'text'> {
  const name = silent.agent ?? told.instruction.name;
  const declared = memberOf(outline, name)?.description;
  return { name, description: declared === undefined ? told.instruction.description : declared || undefined };
}
