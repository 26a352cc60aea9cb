import type { Surface } from '../../core/case.ts';
import { CONFIRMATION_CALL } from '../../core/framework-calls.ts';
import { asObject, asText, type Json, type JsonObject } from '../../core/json.ts';
import { stringifyJson } from '../../core/json-text.ts';
import { groupBy, unique } from '../../core/lists.ts';
import type { RuleName } from '../../core/rules.ts';
import { errorInResult, isPauseResponse } from '../../trace/framework.ts';
import { isOutside, isSentOver } from '../../trace/steps.ts';
import type { Fact, RequestTrace, Step, StepKind, Turn } from '../../trace/trace.ts';
import { SHORT_NAME } from './matches.ts';

/** The part of a run that a rule looks at: all of it, or one turn. */
export interface Scope {
  turns: Turn[];
  requests: RequestTrace[];
  state: JsonObject;
  /** As the runtime saved them. */
  events: Json[];
  streamed: Json[];
}

const stepsOf = ({ turns }: Pick<Scope, 'turns'>, kind: StepKind): Step[] =>
  turns.flatMap(({ steps }) => steps.filter((step) => step.kind === kind));
const valuesOf = (scope: Scope, kind: StepKind): Json[] => stepsOf(scope, kind).map(({ value }) => value);
const byAgents = (steps: Step[]): Step[] => steps.filter((step) => step.author !== 'user' && !isOutside(step));
const named = (name: Json | undefined, fields: JsonObject): JsonObject => Object.assign(fields, { [SHORT_NAME]: name });

export const finalTextOf = (scope: Pick<Scope, 'turns'>): string =>
  asText(byAgents(stepsOf({ turns: scope.turns.slice(-1) }, 'text')).at(-1)?.value);

/** What each rule of `expect` is matched against. */
export const VIEWS: Record<RuleName, (scope: Scope) => Json> = {
  outcome: ({ turns }) => (turns.find(({ outcome }) => outcome !== 'completed') ?? turns[0])?.outcome ?? 'not reached',
  authors: ({ turns }) => unique(byAgents(turns.flatMap(({ steps }) => steps)).map(({ author }) => author)),
  finalText: finalTextOf,
  texts: (scope) => byAgents(stepsOf(scope, 'text')).flatMap(({ pieces, value }) => pieces ?? [value]),
  calls: (scope) =>
    byAgents(stepsOf(scope, 'call'))
      .filter(({ name }) => name !== CONFIRMATION_CALL)
      .map(({ name, value, longRunning = false }) => named(name, { name, args: value, longRunning })),
  results: (scope) =>
    byAgents(stepsOf(scope, 'result'))
      .filter((step) => !isPauseResponse(step))
      .map(({ name, value }) => named(name, { name, response: value })),
  transfers: (scope) => valuesOf(scope, 'transfer'),
  confirmations: (scope) =>
    byAgents(stepsOf(scope, 'call'))
      .filter(({ name }) => name === CONFIRMATION_CALL)
      .map(({ value }) => {
        const { originalFunctionCall, toolConfirmation } = asObject(value);
        const { name, args } = asObject(originalFunctionCall);
        return named(name, { tool: name, args, ...asObject(toolConfirmation) });
      }),
  widgets: (scope) => valuesOf(scope, 'widget').map((widget) => named(asObject(widget).id, { ...asObject(widget) })),
  taskStates: (scope) => valuesOf(scope, 'task-state'),
  state: ({ state }) => state,
  artifacts: (scope) => stepsOf(scope, 'artifact').map(({ name, value }) => named(name, { name, version: value })),
  errors: ({ turns }) => turns.flatMap(errorsOf),
  outputs: (scope) => valuesOf(scope, 'output'),
  routes: (scope) => valuesOf(scope, 'route'),
  requests: ({ requests }) => requests.map(viewRequest),
  peerRequests: (scope) => valuesOf(scope, 'peer-request'),
  serviceRequests: (scope) =>
    stepsOf(scope, 'service-request').map(({ name, value }) => ({ service: name, ...asObject(value) })),
  responses: (scope) =>
    stepsOf(scope, 'response').map(({ name, value }) =>
      named(asObject(value).status, { request: name, ...asObject(value) }),
    ),
  partials: ({ turns }) =>
    streamOf(turns, 'server')
      .filter(({ kind }) => kind !== 'delivery')
      .flatMap((step) => step.pieces ?? [step.kind === 'text' ? step.value : viewStep(step)]),
  tasks: ({ turns }) =>
    turns.flatMap((turn) => [...groupBy(streamOf([turn], 'a2a'), ({ branch }) => branch).values()].map(viewTask)),
  uiEvents: ({ turns }) =>
    streamOf(turns, 'ag-ui')
      .filter(({ kind }) => kind !== 'ui-event' && kind !== 'state')
      .map(viewStep),
  wire: ({ streamed }) => stringifyJson(streamed),
  events: ({ events }) => events,
};

const streamOf = (turns: Turn[], surface: Surface): Step[] =>
  turns.flatMap(({ steps }) => steps.filter((step) => isSentOver(step, surface)));

const viewStep = ({ kind, name, value }: Fact): JsonObject => ({
  ...(name && { name }),
  [kind === 'run-end' ? 'finished' : kind]: value,
});

function viewTask(steps: Step[]): JsonObject {
  const summary = (name: string) => steps.find((step) => step.author === 'task' && step.name === name)?.value;
  return {
    state: summary(''),
    earlier: summary('earlier'),
    final: summary('final'),
    message: steps.filter(({ author }) => author === 'last-status').map(viewStep),
    content: steps.filter(({ author }) => author !== 'task').map(viewStep),
  };
}

/** One runtime raises where the other writes an event or tells the model, so all three count. */
function errorsOf({ steps, outcome, detail }: Turn): JsonObject[] {
  const recorded = steps.flatMap((step): JsonObject[] => {
    if (isOutside(step)) return [];
    if (step.kind === 'error') return [named(asObject(step.value).code, { ...asObject(step.value) })];
    return errorInResult(step) && !isPauseResponse(step) ? [{ tool: step.name, message: errorInResult(step) }] : [];
  });
  return outcome === 'failed' ? [...recorded, { message: detail }] : recorded;
}

function viewRequest({ model, instruction, tools, config, history }: RequestTrace): JsonObject {
  return {
    model,
    agent: instruction.name,
    instruction: instruction.text,
    tools: Object.entries(tools).map(([name, declaration]) => named(name, { name, ...asObject(declaration) })),
    config,
    history: history.map(({ kind, name, value, role, speaker, signature }) => ({
      role,
      speaker,
      signature,
      ...(name && { name }),
      [kind]: value,
    })),
  };
}
