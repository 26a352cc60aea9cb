import type { JsonObject } from '../../core/json.ts';
import type { Conversation, Invocation } from './conversation.ts';
import type { Section } from './section.ts';

export function readOldCase(oldCase: Section): Conversation {
  oldCase.require('data').keepOnly('name', 'data', 'initialSession');
  return {
    id: oldCase.get('name')?.toString(),
    invocations: oldCase.sections('data').map(readOldTurn),
    state: oldCase.section('initialSession')?.keepOnly('state').section('state')?.fields,
  };
}

export function readOldTurn(turn: Section): Invocation {
  turn.require('query').keepOnly('query', 'reference', 'expectedToolUse', 'expectedIntermediateAgentResponses');
  return {
    user: asParts(turn.text('query')),
    events: [],
    calls: turn.sections('expectedToolUse').map((use) => ({
      name: use.keepOnly('toolName', 'toolInput').filledText('toolName'),
      args: use.section('toolInput')?.fields,
    })),
    remarks: turn.sections('expectedIntermediateAgentResponses').map((remark) => ({
      author: remark.keepOnly('author', 'text').text('author') ?? '',
      parts: asParts(remark.text('text')),
    })),
    final: asParts(turn.text('reference')),
  };
}

const asParts = (text: string | undefined): JsonObject[] => (text ? [{ text }] : []);
