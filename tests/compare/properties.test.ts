import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differences, dimensions, edited, SAVED, saved, structural, unexplained } from '../support/sessions.ts';

const SEEDED = { seed: 20261225, numRuns: 1500 };
const runtime = fc.constantFrom('py', 'js');
const name = fc.constantFrom(...SAVED);

const toolDimension = (tool, otherwise) =>
  ({ transfer_to_agent: 'transfers', adk_request_confirmation: 'confirmations' })[tool] ?? otherwise;

function leaves(owner, key) {
  const value = owner?.[key];
  if (value === undefined) return [];
  return typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((inner) => leaves(value, inner))
    : [[owner, key]];
}

/** Every structural value of a session, with the dimension that the design gives it. */
function sites(session) {
  const at = (dimension, places) => places.map(([owner, key]) => ({ dimension, owner, key }));
  const inPart = ({ functionCall: call, functionResponse: result, ...rest }, part) => [
    ...at('content', rest.text === undefined ? [] : [[part, 'text']]),
    ...at(
      toolDimension(call?.name, 'tool-calls'),
      leaves(call, 'args').filter(([, key]) => key !== 'hint'),
    ),
    ...at(
      /requires confirmation/.test(result?.response.error)
        ? 'confirmations'
        : toolDimension(result?.name, 'tool-results'),
      leaves(result, 'response'),
    ),
  ];
  return [
    ...at(
      'state',
      leaves(session, 'state').filter(([, key]) => key !== '_time'),
    ),
    ...session.events.flatMap((event) => [
      ...(event.content?.parts ?? []).flatMap((part) => inPart(part, part)),
      ...at('authors', event.author === 'user' ? [] : leaves(event, 'author')),
      ...at('signals', event.content?.role === 'model' ? leaves(event.content, 'role') : []),
      ...at('state', leaves(event.actions, 'stateDelta')),
      ...at('transfers', leaves(event.actions, 'transferToAgent')),
      ...at('widgets', leaves(event.actions, 'renderUiWidgets')),
      ...at(
        'confirmations',
        leaves(event.actions, 'requestedToolConfirmations').filter(([, key]) => key !== 'hint'),
      ),
      ...at('workflow', [...leaves(event, 'output'), ...leaves(event, 'route'), ...leaves(event.actions, 'route')]),
      ...at('errors', leaves(event, 'errorCode')),
      ...at('task-states', leaves(event.customMetadata?.['a2a:response']?.status, 'state')),
    ]),
  ];
}

function changeOne(session, choice, suffix) {
  let dimension = '';
  const changed = edited(session, (copy) => {
    const all = sites(copy);
    const { owner, key, ...site } = all[choice % all.length];
    const value = owner[key];
    owner[key] = typeof value === 'number' ? value + 1 : typeof value === 'boolean' ? !value : `${value}${suffix}`;
    dimension = site.dimension;
  });
  return { changed, dimension };
}

const suffix = fc.stringMatching(/^[a-z]{1,4}$/);

test('one changed value is always found, in its dimension', () => {
  fc.assert(
    fc.property(name, runtime, fc.nat(), suffix, (fixture, side, choice, text) => {
      const session = saved(fixture, side);
      const { changed, dimension } = changeOne(session, choice, text);
      expect(dimensions(structural(differences(session, changed)))).toContain(dimension);
      expect(dimensions(structural(differences(changed, session)))).toContain(dimension);
    }),
    SEEDED,
  );
});

test('one changed value is also found behind a known difference', () => {
  const known = fc.constantFrom('list-result', 'to-sub-agent', 'pauses', 'fan-out-fan-in', 'self-loop', 'writes-state');
  fc.assert(
    fc.property(known, runtime, fc.nat(), suffix, (fixture, side, choice, text) => {
      const pair = { py: saved(fixture, 'py'), js: saved(fixture, 'js') };
      expect(unexplained(differences(pair.py, pair.js))).toEqual([]);
      const { changed, dimension } = changeOne(pair[side], choice, text);
      // Content that only one runtime writes has no counterpart, so changing it can only make it unrecognised.
      const onlyOneSide =
        /requires confirmation/.test(JSON.stringify(changed)) || fixture.includes('-loop') || fixture.includes('fan-');
      const found = dimensions(
        unexplained(differences(side === 'py' ? changed : pair.py, side === 'js' ? changed : pair.js)),
      );
      if (onlyOneSide && ['content', 'signals', 'confirmations'].includes(dimension)) expect(found).not.toEqual([]);
      else expect(found).toContain(dimension);
    }),
    SEEDED,
  );
});

const USER_DATA = new Set([
  'args',
  'response',
  'payload',
  'stateDelta',
  'state',
  'output',
  'customMetadata',
  'agentState',
]);

function respelled(value, { snake, reverse }, isData = false) {
  if (Array.isArray(value)) return value.map((item) => respelled(item, { snake, reverse }, isData));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => {
    const holdsData = USER_DATA.has(key);
    const spelled =
      snake && !isData && !key.includes('-') ? key.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`) : key;
    return [spelled, respelled(item, { snake, reverse }, isData || holdsData)];
  });
  return Object.fromEntries(reverse ? entries.reverse() : entries);
}

test('ids, times, key order and the case of framework keys are never a difference', () => {
  const fresh = fc.uniqueArray(fc.uuid(), { minLength: 40, maxLength: 40 });
  const style = fc.record({ snake: fc.boolean(), reverse: fc.boolean() });
  fc.assert(
    fc.property(
      name,
      runtime,
      fresh,
      style,
      fc.integer({ min: 1, max: 1e6 }),
      (fixture, side, uuids, spelling, shift) => {
        const session = saved(fixture, side);
        const replacements = new Map();
        const text = JSON.stringify(session).replaceAll(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, (id) => {
          if (!replacements.has(id)) replacements.set(id, uuids[replacements.size]);
          return replacements.get(id);
        });
        const rewritten = JSON.parse(text);
        rewritten.state._time = new Date(shift).toISOString();
        for (const [index, event] of rewritten.events.entries())
          Object.assign(event, { id: `x${shift}-${index}`, timestamp: event.timestamp + shift });
        expect(differences(session, respelled(rewritten, spelling))).toEqual([]);
      },
    ),
    { ...SEEDED, numRuns: 400 },
  );
});
