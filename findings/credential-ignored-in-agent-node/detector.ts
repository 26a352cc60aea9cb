import type { Located } from '../../harness/compare/difference.ts';
import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import type { Json } from '../../harness/core/json.ts';
import { asObject, asText } from '../../harness/core/json.ts';
import { memberOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf, savedSteps } from '../../harness/known/evidence.ts';
import { spells } from '../../harness/known/refused-values.ts';
import { differsOnlyAt } from '../../harness/known/templates.ts';
import type { Trace, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) =>
      answersIn(turn).flatMap((answer): Occurrence[] => {
        const request = answer.js.name === CREDENTIAL_CALL ? callOf(traces.js, answer.js) : undefined;
        if (!request || request.node === '') return [];
        const waiting = asObject(callOf(traces.py, answer.py)?.value).functionCallId;
        const ranOn = (side: Turn) =>
          savedSteps(side).find(({ kind, call, author }) => kind === 'result' && call === waiting && author !== 'user');
        const result = ranOn(turn.js) ? undefined : ranOn(turn.py);
        // A long-running tool may give no result on either side.
        const isJob = traces.js.turns
          .flatMap(savedSteps)
          .some(({ call, longRunning, name }) => call === waiting && longRunning && name !== CREDENTIAL_CALL);
        if (!result && !(isJob && !ranOn(turn.js))) return [];
        const askedAgain = turn.only.js.filter(
          ({ name, author }) => name === 'credentialRequest' && author === request.author,
        );
        return [
          { affects: 'branch', explains: result ? [result, ...askedAgain] : [], after: answer, altersInput: true },
          { affects: 'value', explains: [quotesWriteOf(traces.py, waiting, turn.index)] },
        ];
      }),
    ),
};

/** Without a result no event shows what the tool has written, but an instruction may. */
const quotesWriteOf =
  (run: Trace, id: Json | undefined, index: number) =>
  ({ turn, about: { pointer, requests }, reference, candidate }: Located): boolean => {
    if (turn !== index || pointer !== '/instruction/text') return false;
    const call = run.turns.flatMap(savedSteps).find((step) => step.kind === 'call' && step.call === id);
    const template = memberOf(run.outline, requests?.reference?.agent)?.instruction ?? '';
    const texts = { py: asText(reference), js: asText(candidate) };
    const { literals = [] } = toolOf(run.outline, call?.name ?? '', call?.author) ?? {};
    // It has written something of its own, of its arguments, or a tally.
    const isItsWrite = (fill: string) =>
      /^(\d+|True|False)$/.test(fill) || spells(fill, [literals, call?.value ?? null]);
    return differsOnlyAt(literals, template, texts, isItsWrite);
  };
