import type { Located } from '../../harness/compare/difference.ts';
import { asList, asObject, leavesOf, sameJson } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences({ traces, turns }) {
    const after = traces.py.handover?.after ?? 0;
    const saves = turns
      .slice(0, after)
      .flatMap(({ pairs }) => pairs.map(({ py }) => py).filter(({ kind }) => kind === 'artifact'));
    const stored = saves.map(({ name }) => name);
    // An event names only the last of the versions that its tools have saved.
    const countOf = (name: string) => Number(saves.findLast((save) => save.name === name)?.value ?? -1) + 1;
    const renumbered = turns
      .slice(after)
      .flatMap(({ pairs }) => pairs)
      .filter(
        ({ py, js }) =>
          py.kind === 'artifact' &&
          countOf(py.name) > 0 &&
          Math.abs(Number(py.value) - Number(js.value)) === countOf(py.name),
      );
    const isUnlisted = ({ kind, turn = 0, reference, candidate }: Located) =>
      kind === 'result value' && turn >= after && stored.some((name) => (reference === name) !== (candidate === name));
    // A long-running tool that gives no result leaves no event to show what it has saved.
    const unrecorded = turns
      .slice(0, after)
      .flatMap(({ py }) => py.steps.filter(({ longRunning }) => longRunning))
      .flatMap(({ name, author }) => toolOf(traces.py.outline, name, author)?.literals ?? []);
    const versionsApart = (name: string) => {
      const [ours = 0, theirs = 0] = [traces.py, traces.js].map(
        ({ artifacts }) => Object.keys(asObject(artifacts?.[name])).length,
      );
      return Math.max(1, Math.abs(ours - theirs));
    };
    const isLastVersion = ({ kind, subject, reference, candidate }: Located) =>
      kind === 'stored artifact' &&
      (reference === undefined || candidate === undefined) &&
      versionsApart(subject) <= unrecorded.filter((name) => name === subject).length;
    // One number then stands for two versions, one in each runtime's folder.
    const isStoredTwice = ({ kind, subject, reference, candidate }: Located) =>
      kind === 'artifact value' &&
      stored.includes(subject) &&
      (asList(reference).some((each) => sameJson(each, candidate)) ||
        asList(candidate).some((each) => sameJson(each, reference)));
    const isReadBack = ({ kind, subject, turn = 0, reference, candidate }: Located) => {
      const names =
        kind === 'result value' && turn >= after
          ? toolOf(traces.py.outline, subject)?.literals.filter((name) => stored.includes(name))
          : [];
      const contents = (names ?? []).flatMap((name) => [null, ...leavesOf(traces.py.artifacts?.[name] ?? null)]);
      return [reference, candidate].every((value) => contents.some((content) => content === value));
    };
    return [
      {
        affects: 'value',
        explains: [...renumbered.map(({ py }) => py), isUnlisted, isLastVersion, isStoredTwice, isReadBack],
      },
    ];
  },
};
