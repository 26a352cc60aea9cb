import type { Difference, Located } from '../compare/difference.ts';
import { asText, canonical } from '../core/json.ts';
import type { Code } from '../core/outline.ts';
import { memberOf, type Plugin, toolOf } from '../core/outline.ts';
import { nodeNames } from '../trace/node-path.ts';
import type { Step } from '../trace/trace.ts';
import type { Occurrence } from './cause.ts';
import { agentSteps, eventWith, isWithin } from './evidence.ts';
import type { TurnView, View } from './view.ts';

// Shorter texts are separators and common words, which any value may hold.
const MIN_TELLING = 4;

/** Whether adk-python's value holds words from the source of a plugin, and adk-js's value does not. */
export function holdsLiteralOf(plugins: Code[], values: Pick<Difference, 'reference' | 'candidate'>): boolean {
  const [ours, theirs] = [canonical(values.reference), canonical(values.candidate)];
  return plugins
    .flatMap(({ literals }) => literals)
    .map((literal) => JSON.stringify(literal.trim()).slice(1, -1))
    .some((text) => text.length >= MIN_TELLING && ours.includes(text) && !theirs.includes(text));
}

/** The same for the whole step or message that a difference lies in. */
export function liesInWordsOf(plugins: Plugin[], difference: Located): boolean {
  const row = difference.about.items ?? difference.about.steps;
  return (
    holdsLiteralOf(plugins, difference) ||
    (row !== undefined && holdsLiteralOf(plugins, { reference: row.reference?.value, candidate: row.candidate?.value }))
  );
}

/** Whether a plugin made this write of adk-python's: its source names the key, and no other code in that event does. */
export function isPluginsWrite({ traces }: View, turn: TurnView, write: Step, plugins: Plugin[]): boolean {
  if (write.outside || (write.kind !== 'state' && write.kind !== 'artifact')) return false;
  const { outline } = traces.py;
  const tools = eventWith(turn.py, write).filter(({ kind }) => kind === 'result');
  const others = [
    memberOf(outline, write.author),
    memberOf(outline, nodeNames(write.node).at(-1)),
    ...tools.map(({ name }) => toolOf(outline, name, write.author)),
  ];
  // A key may be put together from a literal and a name.
  const names = (literal: string) =>
    literal === write.name || (literal.length >= MIN_TELLING && write.name.includes(literal));
  return (
    plugins.some(({ literals }) => literals.some(names)) && !others.some((code) => code?.literals.includes(write.name))
  );
}

/** The requests that only adk-js makes, for agents in whose place a plugin answers on adk-python. */
export function requestsSparedBy(
  plugins: Plugin[],
  { onlyRequests, traces }: View,
  { py, only, index }: TurnView,
): Occurrence[] {
  const early = plugins.filter(({ hooks }) => hooks.some((hook) => /^before(Run|Agent|Model)$/.test(hook)));
  const answers = agentSteps(py).filter(
    ({ kind, value }) => kind === 'text' && holdsLiteralOf(early, { reference: value }),
  );
  const isSpared = (agent = '') =>
    answers.some(({ author }) => author === 'model' || isWithin(traces.py.outline, agent, author));
  // Its own before-agent callback is spared too, which comes ahead of its request.
  const opening = only.js
    .filter(
      ({ author, kind }) =>
        kind === 'state' &&
        isSpared(author) &&
        !py.steps.some((step) => step.author === author && !answers.includes(step)),
    )
    .slice(0, 1);
  // An answer in place of the whole run has no agent for its author.
  const whole = answers.filter(({ author }) => author === 'model');
  return [...whole, ...opening, ...onlyRequests.js.filter(({ turn, agent }) => turn === index && isSpared(agent))].map(
    (first) => ({ affects: 'branch', explains: [first], spansBranches: whole.length > 0 }),
  );
}

/** Whether a plugin has made both of these user's messages, and they differ only in their numbers. */
export function differInCount(plugins: Plugin[], ours: Step, theirs: Step): boolean {
  const withoutNumbers = ({ value }: Step) => asText(value).replaceAll(/\d+/g, '');
  return (
    ours.author === 'user' &&
    holdsLiteralOf(plugins, { reference: ours.value }) &&
    withoutNumbers(ours) === withoutNumbers(theirs)
  );
}

/** How adk-js fails on an error hook's answer, which it takes for an event. A database refuses it first. */
export const BROKEN_BY_ERROR_HOOK =
  /Cannot read properties of undefined \(reading '(skipSummarization|escalate)'\)|StorageEvent\.id is required/;
