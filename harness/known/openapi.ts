// What detectors ask of OpenAPI tools. Only adk-js's outline lists them.

import { asObject, asText, type JsonObject, sameJson } from '../core/json.ts';
import { escapeRegExp } from '../core/lists.ts';
import type { Operation } from '../core/outline.ts';
import type { Step, Trace } from '../trace/trace.ts';
import { below, type Occurrence } from './cause.ts';
import { savedSteps } from './evidence.ts';
import type { PyJs, TurnView, View } from './view.ts';

export const operationsIn = ({ outline }: Trace): [string, Operation][] =>
  Object.values(outline?.members ?? {}).flatMap(({ operations = {} }) => Object.entries(operations));

export const operationOf = (trace: Trace, tool: string): Operation | undefined =>
  operationsIn(trace).find(([name]) => name === tool)?.[1];

/** A call that both sides made with the same arguments. */
export interface OperationCall {
  turn: TurnView;
  operation: Operation;
  args: JsonObject;
  results: Partial<PyJs<Step>>;
  /** The turn's paired requests to services of which adk-js's fits the operation. */
  requests: PyJs<Step>[];
}

export const operationCallsIn = ({ turns, traces }: View): OperationCall[] =>
  turns.flatMap((turn) =>
    turn.pairs.flatMap(({ py, js }): OperationCall[] => {
      const operation = js.kind === 'call' && !js.outside ? operationOf(traces.js, js.name) : undefined;
      if (!operation || !sameJson(py.value, js.value)) return [];
      const resultOf = (steps: Step[], { call }: Step) =>
        steps.find((each) => each.kind === 'result' && each.call === call);
      const results = { py: resultOf(savedSteps(turn.py), py), js: resultOf(savedSteps(turn.js), js) };
      const requests = turn.pairs.filter((pair) => isRequestOf(operation, pair.js));
      return [{ turn, operation, args: asObject(js.value), results, requests }];
    }),
  );

/** The server's address may put more in front of the operation's path. */
export function isRequestOf({ method, path }: Operation, { kind, value }: Step): boolean {
  const pattern = path
    .replace(/[?#].*/, '')
    .split(/\{[^}]*\}/)
    .map(escapeRegExp)
    .join('[^/]*');
  const request = asObject(value);
  return (
    kind === 'service-request' && request.method === method && new RegExp(`${pattern}$`).test(asText(request.path))
  );
}

/** An occurrence for each place, given by its keys, at which `placesIn` knows why an operation's requests differ. */
export const sentDifferently = (
  view: View,
  placesIn: (sent: PyJs<JsonObject>, call: OperationCall) => string[][],
): Occurrence[] =>
  operationCallsIn(view).flatMap((call) =>
    call.requests.flatMap(({ py, js }) =>
      placesIn({ py: asObject(py.value), js: asObject(js.value) }, call).map(
        (keys): Occurrence => ({ affects: 'value', explains: [below(js, ...keys)] }),
      ),
    ),
  );
