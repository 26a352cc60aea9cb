import { canonical } from '../core/json.ts';
import { byText, groupBy, unique } from '../core/lists.ts';
import type { ServiceCall } from '../core/observation.ts';
import type { Position } from '../core/position.ts';
import type { Ids } from './ids.ts';
import { isAside, outsideStep } from './steps.ts';
import type { RequestTrace, Step } from './trace.ts';

export function stepsOfServiceCalls(calls: ServiceCall[], saved: Step[], requests: RequestTrace[], ids: Ids): Step[] {
  return inSettledOrder(calls, saved, requests).map(({ service, request, route = null, after }, index) => ({
    ...outsideStep({ kind: 'service-request', name: service, value: ids.inValue(request) }, 'service', index),
    sent: { route, after },
  }));
}

/**
 * A turn's requests to services. Their order counts only between the writes of one tool call, since the frameworks run
 * several calls in any order, and code may read in any.
 */
export function inSettledOrder(calls: ServiceCall[], saved: Step[], requests: RequestTrace[]): ServiceCall[] {
  // Which reply came last before a request is then a matter of chance.
  if (unique(saved.map(({ branch }) => branch).filter(Boolean)).length > 1)
    return calls.map(({ after: _, ...call }) => call).sort(byContent);
  return [...groupBy(calls, ({ after }) => after)].flatMap(([reply, group]) => {
    const answer = requests.find((request) => reply !== undefined && request.reply === reply)?.chunks.flat() ?? [];
    const asked =
      reply === undefined ? saved.filter(({ event }) => event === 0) : answer.filter(({ kind }) => kind === 'call');
    const keepsOrder = (call: ServiceCall) => asked.length <= 1 && !/^(GET|HEAD|OPTIONS)$/.test(call.request.method);
    return [...group.filter((call) => !keepsOrder(call)).sort(byContent), ...group.filter(keepsOrder)];
  });
}

/** Fresh ids and times must not decide the order. */
function byContent(a: ServiceCall, b: ServiceCall): number {
  const keyOf = ({ service, request }: ServiceCall) =>
    canonical([service, request.method, request.path, request]).replaceAll(
      /‹[^›]*›|[\da-f]{8}-[\da-f-]{27}|\d[\d:.T+-]{9,}Z?/g,
      '',
    );
  return byText(keyOf(a), keyOf(b));
}

/** A request stands where the result of the code that sent it does. */
export function placeServiceRequest(step: Step, saved: Step[], requests: RequestTrace[], end: Position): Position {
  const after = step.sent?.after;
  const start = requests.find(({ reply }) => after !== undefined && reply === after)?.position.step ?? 0;
  const later = saved.filter(({ author, position }) => author !== 'user' && position.step >= start);
  return (
    (later.find(({ kind }) => kind !== 'call' && kind !== 'text' && !isAside({ kind })) ?? later[0])?.position ?? end
  );
}
