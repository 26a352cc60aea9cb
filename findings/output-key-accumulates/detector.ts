import type { Located } from '../../harness/compare/difference.ts';
import { asText, canonical, type Json, sameJson } from '../../harness/core/json.ts';
import { memberOf } from '../../harness/core/outline.ts';
import { holds, savedEventsOf } from '../../harness/known/events.ts';
import { answerOf, isInnerOutputKey, isOutputKey, requestsIn, saidIn } from '../../harness/known/evidence.ts';
import { isMadeOf } from '../../harness/known/parted-texts.ts';
import type { Edit } from '../../harness/known/recogniser.ts';
import { agreedSteps, drop, leadsTo, type Recogniser, set } from '../../harness/known/recogniser.ts';
import { isUnsaved } from '../../harness/known/tools-around.ts';
import type { TurnView, View } from '../../harness/known/view.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { Step, Trace, Turn } from '../../harness/trace/trace.ts';

export const recogniser: Recogniser = {
  edits: (view) => [...inSessions(view), ...readUnsaved(view)],
};

const inSessions = (view: View): Edit[] =>
  view.turns.flatMap((turn) => {
    const { py, js } = turn;
    const agreed = agreedSteps(turn);
    // adk-js writes the key at a call only where that call counts as a final response.
    const writtenByJs = ({ name, author, position }: Step, text: string) =>
      js.steps.some(
        (step) =>
          !turn.pairs.some((pair) => pair.js === step && pair.py.position.step !== position.step) &&
          isStateWrite(step) &&
          !agreed.has(step) &&
          step.name === name &&
          step.author === author &&
          step.value === text,
      );
    const saved = textWritesIn(py).flatMap(({ write, text, beforeCall }) => {
      if (agreed.has(write) || !isOutputKey(view, write)) return [];
      if (beforeCall && !writtenByJs(write, text))
        return [drop(write), readLater(write, heldBefore(view.traces.js, write))];
      return write.value === text
        ? []
        : [set(write, { value: text }), readLater(write, [text, ...withThoughts(view, write, text)])];
    });
    return [...saved, ...writtenInTools(view, turn)];
  });

/** Where no event shows such a write, it is known from the replies, and shows only where it is read. */
function readUnsaved(view: View): Edit[] {
  const { py, js } = view.traces;
  const remarks = py.requests.filter(
    (request) => saidIn(request, 'text') !== '' && answerOf(request).some(({ kind }) => kind === 'call'),
  );
  return remarks.flatMap(({ agent, turn, position }, index) => {
    const { outputKey: name, hasOutputSchema } = memberOf(py.outline, agent) ?? {};
    if (!name || hasOutputSchema || !isUnsaved(view, agent)) return [];
    const said = remarks.slice(0, index + 1).filter((each) => each.agent === agent && each.turn === turn);
    const write = { name, position, value: said.map((each) => saidIn(each, 'text')).join('') };
    return [readLater(write, heldBefore(js, write))];
  });
}

/** An agent inside a tool saves no events, so what it said before its calls is read from its replies. */
function writtenInTools(view: View, { pairs, only, index }: TurnView): Edit[] {
  const remarks = requestsIn(view.traces.py, index)
    .filter((request) => answerOf(request).some(({ kind }) => kind === 'call'))
    .map((request) => saidIn(request, 'text'));
  // An agent that hands over has said nothing else.
  const lone = only.py.filter(
    (write) =>
      isStateWrite(write) &&
      write.value !== '' &&
      typeof write.value === 'string' &&
      isInnerOutputKey(view, write.name) &&
      isMadeOf(write.value, remarks),
  );
  const longer = pairs
    .filter(
      ({ py, js }) =>
        py.kind === 'state' && py.value !== js.value && typeof py.value === 'string' && isInnerOutputKey(view, py.name),
    )
    .filter(
      ({ py, js }) =>
        asText(py.value).endsWith(asText(js.value)) &&
        isMadeOf(asText(py.value).slice(0, -asText(js.value).length || undefined), remarks),
    )
    .flatMap(({ py, js }) => [set(py, { value: js.value }), readLater(py, [asText(js.value)])]);
  return [...longer, ...lone.flatMap((write) => [drop(write), readLater(write, heldBefore(view.traces.js, write))])];
}

/** The writes that hold their event's text, after all that the same agent said on its way to earlier calls. */
function textWritesIn(turn: Turn): { write: Step; text: string; beforeCall: boolean }[] {
  const said = new Map<string, string>();
  return savedEventsOf(turn).flatMap((event) => {
    const text = asText(event.find(({ kind }) => kind === 'text')?.value);
    if (text === '') return [];
    const speaker = `${event[0].branch} ${event[0].author}`;
    const all = (said.get(speaker) ?? '') + text;
    const beforeCall = holds(event, 'call');
    const writes = event.filter(({ kind, value }) => kind === 'state' && (value === all || value === text));
    said.set(speaker, beforeCall ? asText(writes[0]?.value) : '');
    return writes.map((write) => ({ write, text, beforeCall }));
  });
}

/** What adk-js may have in a key instead: nothing, or any value that it had by the end of this turn. */
function heldBefore(
  { turns, initialState }: Trace,
  { name, position }: Pick<Step, 'name' | 'position'>,
): (Json | undefined)[] {
  const writes = turns.slice(0, position.turn + 1).flatMap(({ steps }) => steps.filter(isStateWrite));
  const values = [
    initialState?.[name],
    ...writes
      .filter((write) => write.name === name)
      .flatMap(({ value, recordedValue = value }) => [value, recordedValue]),
  ];
  return ['', ...values];
}

/** A template or a tool may then read what only adk-python has in the key. All around it must be the same. */
function readLater({ value, position }: Pick<Step, 'value' | 'position'>, instead: (Json | undefined)[]): Edit {
  const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
  const text = asText(value);
  const readsIt = ({ kind, turn = -1, reference, candidate }: Located) =>
    ['instruction', 'result value', 'output value', 'history text value', 'history result value'].includes(kind) &&
    turn >= position.turn &&
    ((reference === text && [null, ...instead].some((held) => sameJson(held, candidate ?? null))) ||
      instead.some(
        (held) =>
          canonical(reference).replaceAll(inJson(text), () =>
            inJson(typeof held === 'string' ? held : (JSON.stringify(held ?? undefined) ?? '')),
          ) === canonical(candidate),
      ));
  return leadsTo({ affects: 'value', explains: [readsIt] });
}

/** adk-js puts the answer's thoughts ahead of its text. */
const withThoughts = ({ asRecorded }: View, write: Step, text: string): (Json | undefined)[] =>
  heldBefore(asRecorded.js, write).filter((held) => typeof held === 'string' && held.endsWith(text));
