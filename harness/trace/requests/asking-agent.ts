import type { Outline } from '../../core/outline.ts';
import { allMembers, COMPUTED, memberOf } from '../../core/outline.ts';

/** The one agent whose declared instruction this text can have been made from. The runtimes leave its name out at times. */
export function agentInstructedBy(text: string, outline: Outline | undefined): string | undefined {
  const fitting = allMembers(outline).filter(
    ([, { kind, instruction }]) => kind === 'llm' && instruction !== COMPUTED && holdsWordsOf(text, instruction),
  );
  return fitting.length === 1 ? fitting[0]?.[0] : undefined;
}

// The white space before a placeholder is gone where that is empty and ends the text.
function holdsWordsOf(text: string, template: string): boolean {
  const [opening = '', ...rest] = template.trim().split(/\{+[^{}]*\}+/);
  const isWhole = rest.length > 0 || text.trimEnd().endsWith(opening);
  return opening !== '' && isWhole && [opening, ...rest].every((words) => text.includes(words.trim()));
}

/** False only where the agent's declared instruction begins with words that the text lacks. */
export function mayBeInstructed(agent: string, text: string, outline: Outline | undefined): boolean {
  const template = memberOf(outline, agent)?.instruction ?? '';
  return template === COMPUTED || text.includes(template.trim().split(/[{\n]/)[0]?.trimEnd() ?? '');
}

/** The one agent that has any of these tools, where a function makes its instruction. */
export function agentDeclaring(tools: string[], outline: Outline | undefined): string | undefined {
  const [owner, ...others] = allMembers(outline).filter(([, member]) =>
    tools.some((name) => Object.hasOwn(member.tools, name)),
  );
  return others.length === 0 && owner?.[1].instruction === COMPUTED ? owner[0] : undefined;
}
