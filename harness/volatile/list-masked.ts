import type { Json } from '../core/json.ts';
import { toPointer } from '../core/json.ts';
import { uniqueBy } from '../core/lists.ts';
import type { Both } from '../core/sides.ts';
import { volatileLabelsIn } from '../core/volatile-labels.ts';
import type { Trace } from '../trace/trace.ts';

/** A label that both sides have, and where it stands. */
export interface MaskedValue {
  label: string;
  path: string;
}

/** Copies of a value that keeps its identity are not listed again, and neither is what the model is only shown again. */
export function listMasked({ reference, candidate }: Both<Trace>): MaskedValue[] {
  const theirs = new Set(volatileLabelsIn(JSON.stringify(candidate)));
  if (theirs.size === 0) return [];
  const steps = reference.turns.flatMap((turn) => turn.steps).filter(({ isCopy }) => !isCopy);
  const prompts = uniqueBy(reference.requests, ({ instruction }) => instruction.text);
  const all = [
    ...steps.flatMap(({ path, name, value, details }) => [
      ...labelsAt(path, name),
      ...labelsAt(path, value),
      ...labelsAt(`${path}/@`, details),
    ]),
    ...prompts.flatMap((request) => {
      const index = reference.requests.filter(({ turn }) => turn === request.turn).indexOf(request);
      return labelsAt(`/turns/${request.turn}/requests/${index}/instruction`, request.instruction.text);
    }),
  ];
  return uniqueBy(
    all.filter(({ label }) => theirs.has(label)),
    ({ label, path }) => (label.includes('#') ? label : label + path),
  );
}

function labelsAt(path: string, value: Json | undefined): MaskedValue[] {
  if (typeof value === 'string')
    return volatileLabelsIn(value).map((label) => ({ label, path: path.replace('/@/', '/@') }));
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    [key, item].flatMap((each) => labelsAt(path + toPointer([key]), each)),
  );
}
