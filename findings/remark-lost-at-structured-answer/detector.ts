import { asText } from '../../harness/core/json.ts';
import { eventWith, savedSteps } from '../../harness/known/evidence.ts';
import type { Recogniser } from '../../harness/known/recogniser.ts';
import { agreedSteps, drop, type Edit } from '../../harness/known/recogniser.ts';
import type { RequestView, TurnView } from '../../harness/known/view.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: ({ turns, requests }) => [...remarksIn(turns), ...thoughtsIn(requests)],
};

/** A thought of that reply is lost with it. */
const thoughtsIn = (requests: RequestView[]): Edit[] =>
  requests.flatMap(({ py, js }) => {
    const [ours = [], theirs = []] = [py, js].map(({ history }) =>
      history.filter(({ kind, role }) => kind === 'thought' && role === 'model'),
    );
    const lost = ours.filter((item) => py.history[py.history.indexOf(item) + 1]?.name === 'set_model_response');
    return lost.slice(0, Math.max(0, ours.length - theirs.length)).map(drop);
  });

const remarksIn = (turns: TurnView[]): Edit[] =>
  turns.flatMap((turn) => {
    const agreed = agreedSteps(turn);
    const isKept = (remark: Step) =>
      agreed.has(remark) ||
      savedSteps(turn.js).some(
        (step) =>
          !agreed.has(step) &&
          step.kind === 'text' &&
          step.author === remark.author &&
          asText(step.value).includes(asText(remark.value)),
      );
    return savedSteps(turn.py)
      .filter(({ kind, name }) => kind === 'call' && name === 'set_model_response')
      .flatMap((call) => eventWith(turn.py, call))
      .filter((step) => step.kind === 'text' && !isKept(step))
      .map(drop);
  });
