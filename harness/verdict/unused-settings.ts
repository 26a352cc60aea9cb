import type { Case } from '../core/case.ts';
import type { KnownEntry } from '../core/known-entry.ts';
import { unique } from '../core/lists.ts';
import { Names } from '../core/names.ts';
import type { Observation } from '../core/observation.ts';
import type { Both, Side } from '../core/sides.ts';
import { both, SIDES } from '../core/sides.ts';
import type { Judgement } from './results.ts';

/** The settings of a case that its runs gave nothing to apply to. */
export function unusedSettingsOf(
  { rename = {}, volatile = [], services = {}, expect }: Case,
  observations: Both<Observation>,
): string[] {
  const needsTexts = Object.keys(rename).length + volatile.length > 0;
  const texts = both((side) => (needsTexts ? JSON.stringify(observations[side]) : ''));
  const mentions = (side: Side, name: string) => new Names([[name, '']]).inText(texts[side]) !== texts[side];
  // A case may have a service only to state that nothing reaches it.
  const isCalled = (name: string) =>
    expect.serviceRequests !== undefined ||
    SIDES.some((side) => observations[side].serviceCalls?.some(({ service }) => service === name));
  return [
    ...Object.entries(rename).flatMap(([ours, theirs]) =>
      mentions('reference', ours) && mentions('candidate', theirs) ? [] : `rename: ${ours}`,
    ),
    ...volatile.flatMap((key) =>
      SIDES.some((side) => texts[side].includes(`${JSON.stringify(key)}:`)) ? [] : `volatile: ${key}`,
    ),
    ...Object.keys(services).flatMap((name) => (isCalled(name) ? [] : `services: ${name}`)),
  ];
}

const WHY: Record<string, string> = {
  rename: 'the original agent has no such name, or the other agent not the new one',
  volatile: 'no value has that key',
  services: 'no agent sent it a request',
  accept: 'no case shows that difference',
};

/** For a run in which every case was judged, since any other case might have used a setting. */
export function unusedSettingWarnings(
  cases: Case[],
  { cases: results, findings }: Judgement,
  known: KnownEntry[],
): string[] {
  const unusedIn = new Map(results.map(({ id, unusedSettings = [] }) => [id, unusedSettings]));
  const used = new Set(
    cases.flatMap((each) => settingsOf(each).filter((setting) => !unusedIn.get(each.id)?.includes(setting))),
  );
  const idle = known.filter(
    ({ id, acceptedBecause, acceptedIn }) =>
      (acceptedBecause ?? acceptedIn) && !findings.some((each) => each.id === id),
  );
  return [
    ...unique([...unusedIn.values()].flat()).filter((setting) => !used.has(setting)),
    ...idle.map(({ id }) => `accept: ${id}`),
  ].map(
    (setting) =>
      `The setting "${setting}" is unused, because ${WHY[setting.replace(/:.*/s, '')]}. Correct it or remove it.`,
  );
}

const settingsOf = ({ rename = {}, volatile = [], services = {} }: Case): string[] => [
  ...Object.keys(rename).map((name) => `rename: ${name}`),
  ...volatile.map((key) => `volatile: ${key}`),
  ...Object.keys(services).map((name) => `services: ${name}`),
];
