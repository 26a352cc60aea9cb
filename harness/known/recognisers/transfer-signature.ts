import { TRANSFER_TOOL } from '../../core/framework-calls.ts';
import { asList, asObject, type JsonObject, sameJson, valueAt } from '../../core/json.ts';
import type { Fact, RequestTrace } from '../../trace/trace.ts';
import { type Edit, type PyJs, type Recogniser, set } from '../recogniser.ts';

export const transferSignature: Recogniser = {
  id: 'transfer-signature',
  edits: ({ facts, requests }) => [
    ...facts.filter(({ js }) => js.name === TRANSFER_TOOL).flatMap(evenUse),
    ...requests.flatMap(evenDeclaration),
  ],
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
  const { agentName, ...others } = asObject(parameters.properties);
  const choices = valueAt(py.tools, [TRANSFER_TOOL, 'parameters', 'properties', 'agent_name', 'enum']);
  if (agentName === undefined || choices === undefined) return [];
  // The targets are compared in the instruction. The list counts as known only while it repeats them.
  const targets =
    py.instruction.transferTargets === undefined
      ? choices
      : asList(py.instruction.transferTargets).map((target) => asObject(target).name ?? null);
  const properties: JsonObject = { ...others, agent_name: { ...asObject(agentName), enum: targets } };
  const required = asList(parameters.required).map((name) => (name === 'agentName' ? 'agent_name' : name));
  return [
    set(js, {
      tools: { ...js.tools, [TRANSFER_TOOL]: { ...declaration, parameters: { ...parameters, properties, required } } },
    }),
  ];
}
