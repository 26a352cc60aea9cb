import { asObject, asText, canonical, fromPointer, type Json, sameJson, toPointer } from '../../core/json.ts';
import { uniqueBy } from '../../core/lists.ts';
import { type Both, opposite } from '../../core/sides.ts';
import { sameLines } from '../../core/white-space.ts';
import { isBuiltIn } from '../../trace/framework.ts';
import type { RequestTrace } from '../../trace/trace.ts';
import type { RequestRow } from '../align-requests.ts';
import { type Change, changesBetween, type RequestChange } from '../changes.ts';
import { type Located, severityOf } from '../difference.ts';
import type { Context, Dimension } from '../dimension.ts';
import { describeItem, historyChanges } from '../history.ts';
import { isRewrapped } from '../rewrapped.ts';

export const modelRequests: Dimension = {
  name: 'model-requests',
  compare(context) {
    if (context.mode === 'loose') return [];
    const found = context.alignment.requests.flatMap((row) =>
      changesOf(row, context).map((change) => ({ row, change })),
    );
    // Later requests repeat the instruction, the tools and the history, and with them the same differences.
    const first = uniqueBy(found, ({ row, change: { kind, pointer, reference, candidate } }) =>
      canonical([kind === 'request' ? row.path : pointer, reference, candidate]),
    );
    return first.map(
      ({
        row,
        change: { kind, subject = row.agent, cosmetic = false, pointer, reference, candidate, items },
      }): Located => {
        return {
          dimension: 'model-requests',
          severity: severityOf(cosmetic),
          kind,
          subject,
          path: row.path + pointer,
          turn: row.turn,
          about: { requests: { reference: row.reference, candidate: row.candidate }, items, pointer },
          reference,
          candidate,
        };
      },
    );
  },
};

function changesOf(row: RequestRow, context: Context): RequestChange[] {
  const { reference, candidate } = row;
  if (reference && candidate) {
    return [
      ...under('/model', 'model', changesBetween(reference.model, candidate.model)),
      ...instructionChanges({ reference, candidate }, context),
      ...toolChanges({ reference, candidate }, context),
      ...under('/config', 'config', changesBetween(reference.config, candidate.config)).map((change) => ({
        ...change,
        cosmetic: change.pointer.startsWith('/config/responseSchema/') && isRewrapped(change),
      })),
      ...historyChanges(row.history, context),
    ];
  }
  const side = reference ? 'reference' : 'candidate';
  const otherTurn = context.alignment.turns[row.turn]?.[opposite(side)];
  if (context.alignment.turns[row.turn]?.endedEarly === opposite(side) || !otherTurn) return [];
  const last = row[side]?.history.at(-1);
  return [{ kind: 'request', pointer: '', [side]: { after: last ? describeItem(last) : null } }];
}

function under(prefix: string, kind: string, changes: Change[]): RequestChange[] {
  return changes.map((change) => ({ ...change, kind, pointer: prefix + change.pointer }));
}

function instructionChanges({ reference, candidate }: Both<RequestTrace>, { inSessions }: Context): RequestChange[] {
  const asInjected = (value: Json) => (typeof value === 'string' ? value : JSON.stringify(value));
  const comesFromState = (change: Change, same: (a: string, b: string) => boolean) => {
    const [ours, theirs] = [asText(change.reference), asText(change.candidate)];
    const swap = (text: string, [from, to]: [Json, Json]) =>
      from === '' ? text : text.replaceAll(asInjected(from), () => asInjected(to));
    return (
      same(inSessions.stateChanges.reduce(swap, ours), theirs) ||
      inSessions.stateChanges.some((pair) => same(swap(ours, pair), theirs))
    );
  };
  const changes = changesBetween(reference.instruction, candidate.instruction);
  if (changes.length === 0 && reference.wording !== candidate.wording) {
    return [
      {
        kind: 'prompt template',
        pointer: '/instruction',
        cosmetic: true,
        reference: reference.wording,
        candidate: candidate.wording,
      },
    ];
  }
  const isIndentation = (change: Change) =>
    sameLines(change.reference, change.candidate) || comesFromState(change, sameLines);
  return under(
    '/instruction',
    'instruction',
    changes
      .filter((change) => change.pointer !== '/text' || !comesFromState(change, sameJson))
      .map((change) => ({
        ...change,
        cosmetic: change.pointer === '/text' ? isIndentation(change) : isRewrapped(change),
      })),
  );
}

function toolChanges(
  { reference, candidate }: Both<RequestTrace>,
  { alignment: { traces } }: Context,
): RequestChange[] {
  const isFrameworks = (name: string) => isBuiltIn(name, traces.reference.outline, traces.candidate.outline);
  const changes = changesBetween(reference.tools, candidate.tools).map((change): RequestChange => {
    const [tool = '', ...inner] = fromPointer(change.pointer);
    const isFrameworksWording = isFrameworks(tool) && inner.at(-1) === 'description' && inner.at(-2) !== 'properties';
    const cosmetic = isFrameworksWording || isRewrapped(change);
    return { ...change, kind: 'tool declaration', subject: tool, cosmetic, pointer: `/tools${change.pointer}` };
  });
  // Where the framework puts its own tools is part of its template.
  const shared = (ours: RequestTrace, theirs: RequestTrace) =>
    Object.keys(ours.tools).filter((name) => Object.hasOwn(asObject(theirs.tools), name) && !isFrameworks(name));
  const [ours, theirs] = [shared(reference, candidate), shared(candidate, reference)];
  if (sameJson(ours, theirs)) return changes;
  return [
    ...changes,
    { kind: 'tool order', pointer: toPointer(['tools', '@order']), reference: ours, candidate: theirs },
  ];
}
