import type { Located } from '../../harness/compare/difference.ts';
import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { asObject, fromPointer } from '../../harness/core/json.ts';
import type { Outline } from '../../harness/core/outline.ts';
import { memberOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, failureWith, loneInEvent, savedSteps } from '../../harness/known/evidence.ts';
import { isHeldElsewhere } from '../../harness/known/lost-state.ts';
import type { TurnView } from '../../harness/known/view.ts';

const isTemp = (text: string): boolean => /(^|[/{])temp:/.test(text);

export const cause: Cause = {
  occurrences(view) {
    if (!view.traces.js.tables) return [];
    const { outline, turns } = view.traces.py;
    const readsTemp = ({
      about: { steps, requests, pointer = '' },
      turn = -1,
      reference,
      candidate,
    }: Located): boolean => {
      const [step, request] = [steps?.reference, requests?.reference];
      const place = (step ?? request)?.position.step ?? 0;
      const isLater = turns[turn]?.steps.some(
        ({ author, event, position }) => author !== 'user' && event !== step?.event && position.step < place - 1,
      );
      if (!isLater || reference === undefined || isHeldElsewhere(view.traces.js, candidate)) return false;
      if (pointer === '/instruction/text') return isTemp(memberOf(outline, request?.agent)?.instruction ?? '');
      const tool = step?.kind === 'result' ? toolOf(outline, step.name, step.author) : undefined;
      if (!tool?.usesState) return false;
      const keys = fromPointer(pointer);
      // A result that names its keys says which of them was read.
      const namesKeys = Object.keys(asObject(step?.value)).some(isTemp);
      return namesKeys ? keys.some(isTemp) : tool.literals.some(isTemp);
    };
    const failures = view.begun.map(({ js }) => failureWith(js, /Context variable not found: `temp:/));
    return [
      { affects: 'value', explains: [readsTemp] },
      ...view.turns.flatMap((turn) => signInsAgain(turn, outline)),
      ...failures.filter(({ length }) => length > 0).map((explains): Occurrence => ({ affects: 'run', explains })),
    ];
  },
};

/** The credential that the user has just given is kept in such a key too. */
function signInsAgain(turn: TurnView, outline: Outline | undefined): Occurrence[] {
  const isSignedIn = answersIn(turn).some(({ js }) => js.name === CREDENTIAL_CALL);
  const again = turn.only.js.filter(
    ({ kind, name, outside }) => kind === 'call' && name === CREDENTIAL_CALL && !outside,
  );
  // The tool asks before the request is sent, and gives another result meanwhile.
  const asking = turn.only.js.filter(({ name }) => name === 'credentialRequest');
  const results = savedSteps(turn.js).filter(
    ({ kind, call }) => kind === 'result' && asking.some((each) => each.call === call),
  );
  const done = turn.pairs
    .filter(({ js }) => results.includes(js))
    .flatMap(({ py }) =>
      loneInEvent(turn.only.py, py).filter(({ name }) => toolOf(outline, py.name, py.author)?.literals.includes(name)),
    );
  return isSignedIn && again.length > 0
    ? [{ affects: 'branch', explains: [...results, ...asking, ...again, ...done] }]
    : [];
}
