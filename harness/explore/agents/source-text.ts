// What writing either twin needs.

import { groupBy } from '../../core/lists.ts';
import type { Hook, HookName, Options, Part, Result } from './plan.ts';

export const MODEL = 'gemini-2.5-flash';

export const indented = (lines: string[], by: string): string[] => lines.map((line) => line && by + line);

export const snake = (name: string): string => name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export const descriptionOf = ({ name }: Part): string => `Does job ${name.replace(/\D+/, '')}.`;

/** Children come first, because a constructor needs them. */
export const bottomUp = (part: Part): Part[] => [...[...part.children, ...part.tools].flatMap(bottomUp), part];

export const mentions = (code: string, name: string): boolean => new RegExp(`\\b${name}\\b`).test(code);

/** The definitions that the code needs, in their order. */
export const usedIn = (code: string, definitions: Record<string, string>): string[] =>
  Object.entries(definitions).flatMap(([name, definition]) => (mentions(code, name) ? definition : []));

const NOT_FOR_CONSTRUCTORS = [
  'template',
  'computedInstruction',
  'longRunning',
  'parameters',
  'route',
  'hasDefault',
  'routesBy',
  'passesOutputOn',
  'skipSummarization',
];

/** A node that launches others is run again when one of them resumes. */
export function constructorOptions({ kind, children, options }: Part): [keyof Options, string | number | true][] {
  const all = { ...options, ...(kind === 'node' && children.length > 0 && { rerunOnResume: true }) };
  return Object.entries(all).filter(([name, value]) => value !== undefined && !NOT_FOR_CONSTRUCTORS.includes(name)) as [
    keyof Options,
    string | number | true,
  ][];
}

/** An agent's callbacks by their place, each with the name under which it writes and answers. */
export const callbacksOf = ({ name, hooks }: Part): [at: HookName, callbacks: [hook: Hook, owner: string][]][] =>
  [...groupBy(hooks, ({ at }) => at)].map(([at, own]) => [
    at,
    own.map((hook, index) => [hook, name + '_next'.repeat(index)]),
  ]);

export const oneOrList = (items: string[]): string => (items.length > 1 ? `[${items.join(', ')}]` : items.join());

/** The nodes that a node launches. Only the last one's output is used. */
export const launchesOf = ({
  children,
  options,
  returns,
}: Part): { name: string; isKept: boolean; isPassedOn: boolean }[] =>
  children.map(({ name }) => {
    const isLast = name === children.at(-1)?.name;
    return {
      name,
      isKept: isLast && returns?.is === 'launched',
      isPassedOn: isLast && options.passesOutputOn === true,
    };
  });

export const resultOf = ({ effects, returns }: Part): Result =>
  effects.at(-1)?.does === 'throw' ? { is: 'nothing' } : (returns ?? { is: 'value', value: { done: true } });
