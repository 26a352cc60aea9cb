import { KnownEntries } from '../../harness/known/entries.ts';
import { overviewOf } from '../../harness/report/overview.ts';
import { borrowedEntries } from '../../harness/suite/bundled-findings.ts';
import { voteOnCase } from '../../harness/verdict/case-vote.ts';
import { conclude } from '../../harness/verdict/conclude.ts';
import { judgeRepeats } from '../../harness/verdict/repeats.ts';
import { edited, observed } from './sessions.ts';

export const HOSTILE =
  '| `x` </td><script>window.hacked=1</script><img src=x onerror="window.hacked=1"> [a](http://b) \u001b[2J\u0000\u202e ]]> &amp;\n# heading';

const SETTINGS = {
  reference: { runtime: 'py', version: '2.17.1' },
  candidate: { runtime: 'js', version: '2.0.0' },
  mode: 'scripted',
  repeats: 1,
  strict: false,
  filters: [],
  command: 'adk-parity run',
  startedAt: '2026-01-01T00:00:00.000Z',
};

/** Judges a saved pair of runs as one case, after an optional edit of the candidate's. */
export function votedCase(id, fixture, edit = () => {}) {
  const observations = { reference: observed(fixture, 'py'), candidate: edited(observed(fixture, 'js'), edit) };
  const places = { caseFile: id, agents: {}, logs: '' };
  const { repeats } = judgeRepeats({ expect: {}, model: [], state: {} }, [{ observations, places }], SETTINGS);
  return voteOnCase({ id, about: id, sample: null, fingerprint: '' }, repeats, SETTINGS);
}

export function overviewWith(voted, settings = {}) {
  const evidence = {
    settings: { ...SETTINGS, ...settings },
    voted,
    earlier: [],
    suiteCases: voted.map(({ id }) => id),
    complete: true,
  };
  return overviewOf(conclude(evidence, new KnownEntries(borrowedEntries(), SETTINGS)));
}

export const hostileCase = () =>
  votedCase(`odd/${HOSTILE}`, 'plain-chat', ({ session }) => {
    session.events.at(-1).content.parts[0].text = HOSTILE;
    session.state = JSON.parse(`{"__proto__": 1, "a/b~c": 2, ${JSON.stringify(HOSTILE)}: 3}`);
  });
