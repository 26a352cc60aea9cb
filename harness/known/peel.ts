import { RECOGNISERS } from '../../findings/recognisers.ts';
import { type Alignment, align } from '../compare/alignment.ts';
import { compare } from '../compare/compare.ts';
import { isStructural, type Located, type Mode } from '../compare/difference.ts';
import { pairsAmong } from '../compare/sequence.ts';
import { SessionDifferences } from '../compare/session-differences.ts';
import { canonical } from '../core/json.ts';
import { unique } from '../core/lists.ts';
import { type Both, both, opposite, SIDES } from '../core/sides.ts';
import type { Trace } from '../trace/trace.ts';
import type { Occurrence } from './cause.ts';
import { applyEdits } from './recogniser.ts';
import { repeatedEdits } from './repeated-edits.ts';
import { type View, viewOf } from './view.ts';

export interface Peeled {
  /** Of the traces as the recognisers left them. */
  alignment: Alignment;
  view: View;
  remaining: Located[];
  recognised: Located[];
  /** The forks that recognisers foresee, with their findings' ids. */
  foreseen: [string, Occurrence][];
}

/**
 * Evens out one known difference after another and compares again, so that none hides what lies behind it. The
 * reference must be adk-python, or the older release. `onEvened` is shown the traces after each recogniser that changed them.
 */
export function peel(
  recorded: Both<Trace>,
  mixed: boolean,
  mode: Mode,
  onEvened: (id: string, traces: Both<Trace>) => void,
): Peeled {
  const traces = both((side) => editableCopy(recorded[side]));
  const inSessions = new SessionDifferences();
  const recognised: Located[] = [];
  const foreseen: Peeled['foreseen'] = [];
  let alignment = align(traces);
  if (nameUnsignedRequests(alignment)) alignment = align(traces);
  let remaining = compare(alignment, mode, inSessions);
  let view = viewOf(alignment, recorded, mixed);
  for (const [id, recogniser] of RECOGNISERS) {
    if (!remaining.some(isStructural)) break;
    const edits = mixed || recogniser.betweenVersions ? recogniser.edits(view) : [];
    if (edits.length === 0) continue;
    // Before a hand-over one runtime ran both sides, so that they agree there is no sign of a fix.
    const fixed = (traces.reference.handover ? undefined : recogniser.fixedParts?.(view)) ?? [];
    const credit = { recognised: id, ...(fixed.length > 0 && { fixedParts: fixed }) };
    for (const edit of edits) if ('leadsTo' in edit) foreseen.push([id, edit.leadsTo]);
    if (edits.every((edit) => 'leadsTo' in edit)) continue;
    applyEdits([...edits, ...repeatedEdits(edits, view)], traces);
    onEvened(id, traces);
    alignment = align(traces);
    view = viewOf(alignment, recorded, mixed);
    const before = remaining;
    remaining = compare(alignment, mode, inSessions);
    const still = new Set(remaining.map(identityOf));
    for (const difference of before)
      if (isStructural(difference) && !still.has(identityOf(difference))) recognised.push({ ...difference, ...credit });
  }
  return { alignment, view, remaining, recognised, foreseen };
}

const identityOf = ({ path, reference, candidate }: Located): string => canonical([path, reference, candidate]);

// Edits replace values and never change them in place, so the values themselves can be shared.
function editableCopy(trace: Trace): Trace {
  return {
    ...trace,
    turns: trace.turns.map((turn) => ({ ...turn, steps: turn.steps.map((step) => ({ ...step })) })),
    requests: trace.requests.map((request) => ({ ...request, history: request.history.map((item) => ({ ...item })) })),
  };
}

/** adk-js leaves an agent's name out at times, and no outline holds an instruction that is a function. Says whether any was named. */
function nameUnsignedRequests({ requests, traces }: Alignment): boolean {
  const named = pairsAmong(requests).flatMap((pair) =>
    SIDES.flatMap((side) => {
      const [own, { instruction, agent }] = [pair[side], pair[opposite(side)]];
      const isSame =
        instruction.name !== undefined && !own.instruction.name && own.instruction.text === instruction.text;
      return isSame && own.agent !== agent ? [Object.assign(own, { agent })] : [];
    }),
  );
  const alike = SIDES.flatMap((side) =>
    traces[side].requests
      .filter(({ agent }) => agent === undefined)
      .flatMap((own) => {
        const agents = unique(
          traces[side].requests.flatMap(({ agent, wording }) =>
            agent !== undefined && wording === own.wording ? [agent] : [],
          ),
        );
        return agents.length === 1 ? [Object.assign(own, { agent: agents[0] })] : [];
      }),
  );
  return named.length + alike.length > 0;
}
