import { uniqueBy } from '../../core/lists.ts';
import { allMembers, ancestorsOf, type Member, memberOf, type Outline } from '../../core/outline.ts';
import { sameLines } from '../../core/white-space.ts';
import { isNode, savedSteps } from '../../known/evidence.ts';
import { isBuiltIn } from '../../trace/framework.ts';
import { nodeNames } from '../../trace/node-path.ts';
import type { RequestTrace, Trace } from '../../trace/trace.ts';
import { type Coverage, keyOf, type Part } from './parts.ts';
import { hasRun } from './tool-runs.ts';

/** What these runs of one case reached. Without an outline nothing says what there is to reach. */
export function coverageOf(traces: Trace[]): Coverage | undefined {
  const outlines = traces.flatMap(({ outline }) => outline ?? []);
  if (outlines.length === 0) return undefined;
  const declared = uniqueBy(outlines.flatMap(partsOf), keyOf);
  const reached = new Set(traces.flatMap(reachedIn).map(keyOf));
  return {
    reached: declared.filter((part) => reached.has(keyOf(part))),
    unreached: declared.filter((part) => !reached.has(keyOf(part))),
  };
}

function partsOf(outline: Outline): Part[] {
  // In a workflow, a kind without a name is a join or some other plain node.
  const isAgent = (name: string, { kind }: Member) =>
    kind !== 'function' && kind !== 'tool' && !(kind === 'other' && isNode(outline, name));
  return allMembers(outline)
    .filter(([name, member]) => isAgent(name, member))
    .flatMap(([agent, { tools }]) => [
      { agent },
      ...Object.entries(tools)
        .filter(([tool, { kind, shipped }]) => kind !== 'toolset' && !shipped && !isBuiltIn(tool, outline))
        .map(([tool]) => ({ agent, tool })),
    ]);
}

function reachedIn(trace: Trace): Part[] {
  const { outline } = trace;
  if (!outline) return [];
  const steps = trace.turns.flatMap(savedSteps);
  const requests = trace.requests.map((request) => ({ ...request, agent: senderOf(request, outline) }));
  const tools = allMembers(outline).flatMap(([agent, member]) =>
    Object.entries(member.tools)
      .filter(([name, tool]) => hasRun({ ...trace, requests }, agent, name, tool))
      .map(([tool, { kind }]) => ({ agent, tool, kind })),
  );
  const agents = new Set([
    outline.root,
    ...steps.flatMap(({ author, node }) => [author, ...nodeNames(node)]),
    ...requests.flatMap(({ agent }) => agent ?? []),
    ...tools.filter(({ kind }) => kind === 'agent' || kind === 'node').map(({ tool }) => tool),
  ]);
  // An agent that only runs others leaves no event of its own.
  const lines = [...agents].flatMap((agent) => [agent, ...ancestorsOf(outline, agent)]);
  return [...lines.map((agent) => ({ agent })), ...tools];
}

/** Inside an agent tool nothing is saved, and an agent that cannot transfer may not be told its name. */
function senderOf(request: RequestTrace, outline: Outline): string | undefined {
  if (memberOf(outline, request.agent)) return request.agent;
  const able = allMembers(outline).filter(
    ([, { kind, tools }]) =>
      kind === 'llm' &&
      Object.entries(tools).every(([name, tool]) => !tool.declaration || Object.hasOwn(request.tools, name)),
  );
  const fitting = [
    able.filter(([, { instruction }]) => fitsTemplate(request.instruction.text, instruction)),
    able.filter(([, { tools }]) => Object.keys(tools).some((name) => Object.hasOwn(request.tools, name))),
  ];
  return fitting.find((members) => members.length === 1)?.[0]?.[0];
}

function fitsTemplate(text: string, template: string): boolean {
  const pieces = template.split(/\{[^{}]*\}/).map((piece) => piece.trim());
  return pieces.length === 1 ? sameLines(text, template) : pieces.every((piece) => text.includes(piece));
}
