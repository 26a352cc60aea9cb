import { type Change, changesBetween } from '../../compare/changes.ts';
import { type JsonObject, toPointer } from '../../core/json.ts';
import { byText, unique } from '../../core/lists.ts';
import { COMPUTED, type Member, memberOf, type Outline, type Tool } from '../../core/outline.ts';
import { type Both, both, SIDES } from '../../core/sides.ts';
import { sameLines, sameWords } from '../../core/white-space.ts';
import { isBuiltIn } from '../../trace/framework.ts';
import { isNode } from '../evidence.ts';
import type { Pairing } from '../pairing.ts';
import { requestChanges } from './requests.ts';

const QUOTED_OUTPUT = /<\s*\w+\.\w+\s+from\s+\w+\s*>/;

/**
 * Where two trees of agents declare different things, whether or not a case goes there. Callbacks are left out, since a
 * faithful port adds them on either side to work around a framework difference.
 */
export function compareOutlines(reference: Outline, candidate: Outline, pairing: Pairing): Change[] {
  const outlines = { reference, candidate };
  return unique(SIDES.flatMap((side) => Object.keys(outlines[side].members)))
    .flatMap((name) => under([name], memberChanges(name, outlines, pairing)))
    .sort((a, b) => byText(a.pointer, b.pointer));
}

function memberChanges(name: string, outlines: Both<Outline>, pairing: Pairing): Change[] {
  const { reference, candidate } = both((side) => memberOf(outlines[side], name));
  if (!reference || !candidate) return changesBetween(summaryOf(reference), summaryOf(candidate));
  const members = { reference, candidate };
  const isOrdered = SIDES.every((side) => ['sequence', 'loop'].includes(members[side].kind));
  // adk-js switches transfers off by itself for an agent that has an output schema.
  const isForced = pairing.mixed && SIDES.some((side) => members[side].hasOutputSchema);
  const declared = both((side): JsonObject => {
    const member = members[side];
    return {
      kind: member.kind,
      description: member.description,
      instruction: [...(member.staticInstruction ?? []), member.instruction].join('\n\n'),
      children: isOrdered ? member.children : member.children.toSorted(),
      outputKey: member.outputKey,
      // adk-python takes a function node's schema from its annotation, which TypeScript does not keep.
      hasOutputSchema: member.kind === 'llm' && member.hasOutputSchema === true,
      includeContents: seesHistory(member, isNode(outlines[side], name)) ? 'default' : 'none',
      disallowTransferToParent: isForced || (member.keepsFromParent ?? false),
      disallowTransferToPeers: isForced || (member.keepsFromPeers ?? false),
      gated: member.gated ?? false,
    };
  });
  // A port to adk-js puts a static instruction before the other, and nothing says how to join them.
  const samePrompt = SIDES.some((side) => members[side].staticInstruction) ? sameWords : sameLines;
  // Only adk-js's templates can quote a node's output, so its twin has to compute the text, which only a run shows.
  const templates = SIDES.map((side) => members[side].instruction);
  const needsFunction =
    pairing.mixed && templates.includes(COMPUTED) && templates.some((text) => QUOTED_OUTPUT.test(text));
  const isAlike = (change: Change) =>
    (change.pointer === '/description' && sameWords(change.reference, change.candidate)) ||
    (change.pointer === '/instruction' && (samePrompt(change.reference, change.candidate) || needsFunction));
  return [
    ...changesBetween(declared.reference, declared.candidate).filter((change) => !isAlike(change)),
    ...toolChanges(members, outlines),
    ...requestChanges(name, members, outlines, pairing),
  ];
}

/** A workflow's agent sees no history unless it asks for it. adk-python notes that on loading, and adk-js on running. */
function seesHistory(
  { kind, mode = 'single_turn', omitsHistory, asksForHistory }: Member,
  inWorkflow: boolean,
): boolean {
  return kind === 'llm' && inWorkflow && mode === 'single_turn' ? asksForHistory === true : !omitsHistory;
}

function toolChanges(members: Both<Member>, outlines: Both<Outline>): Change[] {
  // The frameworks word their own tools, and add `finish_task` by themselves.
  const names = unique(SIDES.flatMap((side) => Object.keys(members[side].tools))).filter(
    (name) => name !== 'finish_task',
  );
  return names.flatMap((name) => {
    const { reference, candidate } = both((side) =>
      Object.hasOwn(members[side].tools, name) ? members[side].tools[name] : undefined,
    );
    const described = changesBetween(reference?.description, candidate?.description);
    if (!reference || !candidate) return under(['tools', name], described);
    if (isBuiltIn(name, outlines.reference, outlines.candidate)) return [];
    const isInRequest = reference.declaration && candidate.declaration;
    return under(
      ['tools', name],
      [
        ...(isInRequest || sameWords(reference.description, candidate.description) ? [] : described),
        ...changesBetween(optionsOf(reference), optionsOf(candidate)),
      ],
    );
  });
}

const optionsOf = ({ kind, gated = false, longRunning = false, skipsSummarization = false }: Tool): JsonObject => ({
  gated,
  // The frameworks decide that for a node which is used as a tool.
  longRunning: longRunning && kind !== 'node',
  skipsSummarization,
});

function summaryOf(member: Member | undefined): JsonObject | undefined {
  if (!member) return undefined;
  const { description, instruction, tools, children } = member;
  const described = Object.entries(tools).map(([name, tool]) => [name, tool.description]);
  return { description, instruction, tools: Object.fromEntries(described), children: children.toSorted() };
}

const under = (keys: string[], changes: Change[]): Change[] =>
  changes.map((change) => ({ ...change, pointer: toPointer(keys) + change.pointer }));
