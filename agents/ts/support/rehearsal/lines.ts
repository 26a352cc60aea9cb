import type { Event } from '@google/adk';
import type { Content, Part } from '@google/genai';

export type Values = Record<string, unknown>;

/** Text, a call, a result or a raw part. */
export type Said = string | (Part & { call?: string; result?: string; id?: string; args?: Values; response?: Values });

/** What a plugin stamps on an event that takes the place of another. */
export const FORGED = { id: 'forged', timestamp: 5 };

function partOf(said: Said): Part {
  if (typeof said === 'string') return { text: said };
  const { call, result, id, args = {}, response = {} } = said;
  if (call) return { functionCall: { name: call, id, args } };
  return result ? { functionResponse: { name: result, id, response } } : said;
}

export const contentOf = (role: string, said: Said | Said[]): Content => ({ role, parts: [said].flat().map(partOf) });

/** A scene's own words stand in guillemets wherever a framework wraps them in words of its own. */
export const quoted = (text: string): string[] => text.match(/«.*?»/gs) ?? [];

const label = (id?: string): string => (id ? `#${id.startsWith('adk-') ? 'auto' : id}` : '');

function partLine({ functionCall: call, functionResponse: result, text, thought, inlineData }: Part): string {
  if (call) return `call ${call.name}${label(call.id)}`;
  if (result) return `result ${result.name}${label(result.id)} ${JSON.stringify(result.response)}`;
  return inlineData?.mimeType ?? `${thought ? 'thought ' : ''}${text}`;
}

export function contentLine(content?: Content): string {
  const lines = content?.parts?.map(partLine) ?? [];
  const [first, ...others] = lines;
  const shown = first?.startsWith('For context:') ? others.map((line) => `relayed ${quoted(line).join('')}`) : lines;
  return content ? `${content.role ?? 'nobody'}: ${shown.join(' + ')}` : 'nothing';
}

export function eventLine(event: Event): string {
  const { stateDelta, artifactDelta, transferToAgent, escalate, skipSummarization } = event.actions;
  return [
    `${event.author}${event.branch ? `@${event.branch}` : ''} as ${contentLine(event.content)}`,
    ...Object.entries(stateDelta).map(([key, value]) => `${key}=${JSON.stringify(value)}`),
    ...Object.entries(artifactDelta).map(([name, version]) => `${name} v${version}`),
    transferToAgent && `to ${transferToAgent}`,
    escalate && 'escalates',
    skipSummarization && 'unsummarised',
    event.longRunningToolIds?.length && `${event.longRunningToolIds.length} pending`,
    (event.id === FORGED.id || event.timestamp === FORGED.timestamp) && 'restamped',
    event.partial && 'partial',
    event.interrupted && 'interrupted',
    event.errorCode && `error ${event.errorCode}`,
  ]
    .filter(Boolean)
    .join('; ');
}
