import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import { asList, asObject, type JsonObject, sameJson, valueAt } from '../../harness/core/json.ts';
import { type Edit, partsThatHold, type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { PyJs } from '../../harness/known/view.ts';
import type { Fact, RequestTrace } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ facts, requests }) => [
    ...facts.filter(({ js }) => js.name === TRANSFER_TOOL).flatMap(evenUse),
    ...requests.flatMap(evenDeclaration),
  ],
  fixedParts({ facts, requests }) {
    const uses = facts.filter(({ js }) => js.name === TRANSFER_TOOL);
    const declared = requests.map(({ js }) => asObject(valueAt(js.tools, [TRANSFER_TOOL, 'parameters', 'properties'])));
    const passed = uses.filter(({ js }) => js.kind === 'call').map(({ js }) => asObject(js.value));
    return partsThatHold({
      "the argument's name": [...declared, ...passed].some((args) => 'agent_name' in args),
      'the list of targets': declared.some((args) => asObject(args.agent_name ?? args.agentName).enum !== undefined),
      'the result': uses.some(({ py, js }) => js.kind === 'result' && sameJson(py.value, js.value)),
    });
  },
};

function evenUse({ py, js }: PyJs<Fact>): Edit[] {
  const { agentName, ...rest } = asObject(js.value);
  if (js.kind === 'call' && agentName !== undefined && 'agent_name' in asObject(py.value)) {
    return [set(js, { value: { ...rest, agent_name: agentName } })];
  }
  const acknowledged = sameJson(py.value, { result: null }) && sameJson(js.value, { result: 'Transfer queued' });
  return js.kind === 'result' && acknowledged ? [set(js, { value: py.value })] : [];
}

function evenDeclaration({ py, js }: PyJs<RequestTrace>): Edit[] {
  const declaration = asObject(js.tools[TRANSFER_TOOL]);
  const parameters = asObject(declaration.parameters);
  const { agentName, agent_name: argument = agentName, ...others } = asObject(parameters.properties);
  const choices = valueAt(py.tools, [TRANSFER_TOOL, 'parameters', 'properties', 'agent_name', 'enum']);
  if (argument === undefined || choices === undefined) return [];
  if (agentName === undefined && asObject(argument).enum !== undefined) return [];
  // The targets are compared in the instruction. The list counts as known only while it repeats them.
  const targets =
    py.instruction.transferTargets === undefined
      ? choices
      : asList(py.instruction.transferTargets).map((target) => asObject(target).name ?? null);
  const properties: JsonObject = { ...others, agent_name: { enum: targets, ...asObject(argument) } };
  const required = asList(parameters.required).map((name) => (name === 'agentName' ? 'agent_name' : name));
  return [
    set(js, {
      tools: { ...js.tools, [TRANSFER_TOOL]: { ...declaration, parameters: { ...parameters, properties, required } } },
    }),
  ];
}
