import { CONFIRMATION_CALL, CREDENTIAL_CALL, INPUT_CALL, TRANSFER_TOOL } from '../../../core/framework-calls.ts';
import { asObject, asText, type Json, valueAt } from '../../../core/json.ts';
import { sortedJson } from '../../../core/json-text.ts';
import { errorInResult } from '../../../trace/framework.ts';
import type { Fact, Step, Trace } from '../../../trace/trace.ts';

type Spoken = Fact & Pick<Step, 'author'> & Partial<Pick<Step, 'node'>>;

export const code = (name: string): string => `\`${brief(name)}\``;

/** One short line. Backticks would mark code in a title. */
export function brief(value: Json | undefined, length = 40): string {
  const text = value === undefined ? 'nothing' : typeof value === 'string' ? value : sortedJson(value);
  const characters = [
    ...text
      .slice(0, 4 * length)
      .replaceAll(/\s+/g, ' ')
      .replaceAll('`', "'"),
  ];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('') || 'empty';
}

const gatedToolOf = ({ value }: Fact): string => code(asText(valueAt(value, ['originalFunctionCall', 'name'])));
const speakerOf = ({ author, node }: Spoken): string => code(node?.split('/').at(-1)?.replace(/@.*/, '') || author);

/** What a runtime does in a step, to follow its name. */
export function actionOf(step: Step): string {
  const { kind, name, value, author } = step;
  if (kind === 'call' && name === CONFIRMATION_CALL) return `asks the user to confirm ${gatedToolOf(step)}`;
  if (kind === 'call' && name === CREDENTIAL_CALL) return 'asks for a credential';
  if (kind === 'call' && name === INPUT_CALL) return 'asks the user for input';
  if (kind === 'call') return name === TRANSFER_TOOL ? `lets ${code(author)} transfer` : `calls ${code(name)}`;
  if (kind === 'result' && author !== 'user')
    return errorInResult(step) ? `answers ${code(name)} with an error` : `runs ${code(name)}`;
  if (kind === 'text' && author !== 'user') return `lets ${code(author)} speak`;
  if (kind === 'transfer') return `transfers to ${code(asText(value))}`;
  if (kind === 'state') return `writes the state key ${code(name)}`;
  if (kind === 'output') return `has an output from ${speakerOf(step)}`;
  if (kind === 'route') return `takes the route ${code(brief(value))}`;
  if (kind === 'signal') return `sets ${code(name)}`;
  if (kind === 'error') return `reports the error "${brief(asObject(value).message ?? asObject(value).code, 80)}"`;
  return `${kind.endsWith('-request') ? 'sends' : 'saves'} ${nounOf(step)}`;
}

export function nounOf(fact: Spoken): string {
  const { kind, name, author } = fact;
  const nouns: Partial<Record<Fact['kind'], string>> = {
    text: author === 'user' ? "the user's message" : author ? `the text of ${code(author)}` : 'its own earlier text',
    call: name === CONFIRMATION_CALL ? `the request to confirm ${gatedToolOf(fact)}` : `the call to ${code(name)}`,
    result: `the result of ${code(name)}`,
    output: `the output of ${speakerOf(fact)}`,
    route: `the route from ${speakerOf(fact)}`,
    transfer: `the transfer from ${code(author)}`,
    confirmation: `the confirmation of ${code(name)}`,
    state: `the value written to ${code(name)}`,
    artifact: `the artifact ${code(name)}`,
    error: `the error of ${speakerOf(fact)}`,
    empty: 'an empty event',
    widget: 'a widget',
    'task-state': "the task's state",
    'task-update': "the task's updates",
    'peer-request': 'a message to the remote agent',
    'service-request': `the request ${code(`${asObject(fact.value).method} ${asObject(fact.value).path}`)} to ${code(name)}`,
    response: `the response to \`${brief(name, 100)}\``,
    'run-end': 'the end of the run',
    delivery: 'other events than it saves',
  };
  return nouns[kind] ?? (name ? `the ${kind} ${code(name)}` : `a ${kind}`);
}

/** What happened in a step, to follow "after". */
export function eventOf(step: Step, { turns }: Trace): string {
  const { kind, name, value, author } = step;
  if (author === 'user' && kind === 'text') return `the user types ${brief(value)}`;
  if (author === 'user' && name === CONFIRMATION_CALL) {
    const request = turns.flatMap(({ steps }) => steps).find((each) => each.kind === 'call' && each.call === step.call);
    return `the user ${asObject(value).confirmed ? 'approves' : 'rejects'} ${request ? gatedToolOf(request) : 'a call'}`;
  }
  if (author === 'user') return `the user answers ${code(name)}`;
  if (kind === 'call')
    return name === CONFIRMATION_CALL ? `the request to confirm ${gatedToolOf(step)}` : `the model calls ${code(name)}`;
  if (kind === 'result') return `${code(name)} returns`;
  if (kind === 'transfer') return `the transfer to ${code(asText(value))}`;
  return kind === 'error'
    ? `an error in ${speakerOf(step)}`
    : `${speakerOf(step)} ${kind === 'text' ? 'speaks' : 'ends'}`;
}
