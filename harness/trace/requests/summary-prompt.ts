import type { HistoryItem } from '../trace.ts';
import { parsePythonLiteral } from './python-literal.ts';

const DEFAULT_WORDING =
  /^The following is a conversation history between a user and an AI agent\. [^\n]* capture the essence of the interaction\.(?=\n\n)/;
export const JS_EVENT_HEADING = /^\[Event \d+ - Author: ([^\]\n]*)\]\n/m;
const PY_LINE_START = /\n(?=\w+(?: \(thought\)| called tool)?: |Tool response from [\w.-]+: )/;

/** The frameworks' own request for a summary: its wording, and the conversation that it quotes. */
export function readSummaryPrompt(text: string): { wording: string; quoted: HistoryItem[] } | undefined {
  const wording = DEFAULT_WORDING.exec(text)?.[0];
  return wording === undefined ? undefined : { wording, quoted: readTranscript(text.slice(wording.length + 2)) };
}

/** Reads either summariser's transcript of events. */
export function readTranscript(transcript: string): HistoryItem[] {
  const [before, ...events] = transcript.split(JS_EVENT_HEADING);
  if (before !== '' || events.length === 0) return transcript.split(PY_LINE_START).flatMap(readPythonLine);
  return events.flatMap((text, index) => (index % 2 === 1 ? said(events[index - 1] ?? '', text) : []));
}

function readPythonLine(line: string): HistoryItem[] {
  const [, caller, tool = '', args] = /^(\w+) called tool: ([^(]*)\((.*)\)$/s.exec(line) ?? [];
  if (args !== undefined)
    return [{ kind: 'call', name: tool, value: parsePythonLiteral(args) ?? args, role: 'user', speaker: caller }];
  const [, name = '', result] = /^Tool response from ([\w.-]+): (.*)$/s.exec(line) ?? [];
  if (result !== undefined)
    return [{ kind: 'result', name, value: parsePythonLiteral(result) ?? result, role: 'user', speaker: name }];
  const [, speaker = '', thought, text = line] = /^(\w+)( \(thought\))?: (.*)$/s.exec(line) ?? [];
  return said(speaker, text).map((item) => (thought ? { ...item, kind: 'thought' } : item));
}

/** An earlier summary is quoted as `model` by adk-python and as `system` by adk-js. */
function said(author: string, text: string): HistoryItem[] {
  const speaker = author === 'model' || author === 'system' ? 'summary' : author;
  return text.trim() === '' ? [] : [{ kind: 'text', name: '', value: text.trim(), role: 'user', speaker }];
}
