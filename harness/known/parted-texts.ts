import { asText, sameJson } from '../core/json.ts';
import { groupBy, rowAround, unique } from '../core/lists.ts';
import { LANGUAGES } from '../core/sides.ts';
import type { HistoryItem, Step, Turn } from '../trace/trace.ts';
import { eventWith, isSkip, savedSteps } from './evidence.ts';
import type { Edit } from './recogniser.ts';
import { drop, set } from './recogniser.ts';
import type { TurnView } from './view.ts';

// Two texts of one agent are read as one unless a step lies between them. So a step that one side lacks also changes texts.

/** Joins the texts that only these dropped steps kept apart. */
export function joinedAcross(turn: Turn, dropped: Set<object>): Edit[] {
  const steps = savedSteps(turn);
  if (!steps.some((step) => dropped.has(step))) return [];
  const runs = new Map<Step, Step[]>();
  const last = new Map<string, Step>();
  const parted = new Set<string>();
  for (const step of steps) {
    const first = last.get(step.branch);
    if (dropped.has(step) && ['action', 'empty', 'state'].includes(step.kind)) parted.add(step.branch);
    // A structured answer stays whole, whatever is dropped around it.
    else if (dropped.has(step)) last.delete(step.branch);
    else if (parted.delete(step.branch) && first && continues(first, step) && !eventWith(turn, step).some(isSkip))
      runs.set(first, [...(runs.get(first) ?? []), step]);
    else if (first?.name === 'setModelResponse') last.delete(step.branch);
    else last.set(step.branch, step);
  }
  return [...runs].flatMap(([first, rest]) => {
    const pieces = [first, ...rest].flatMap((step) => step.pieces ?? asText(step.value));
    return [set(first, { value: pieces.join(''), pieces, lastEvent: rest.at(-1)?.lastEvent }), ...rest.map(drop)];
  });
}

/** The parts of a text that the other side has whole, where nothing lies between them but steps that a cause explains. */
export function textsPartedBy(explained: Set<unknown>, turn: TurnView): Step[] {
  return turn.pairs
    .filter(({ py, js }) => py.kind === 'text' && !py.outside && py.value !== js.value)
    .flatMap((pair) =>
      LANGUAGES.flatMap((language) => {
        const [part, whole] = [pair[language], pair[language === 'py' ? 'js' : 'py']];
        const own = savedSteps(turn[language]).filter((step) => step.branch === part.branch && !explained.has(step));
        const runs = groupBy(own, (step) =>
          own.findLast((each) => each.position.step <= step.position.step && !continues(part, each)),
        );
        const parts = ([...runs.values()].find((run) => run.includes(part)) ?? []).filter((step) =>
          continues(part, step),
        );
        return parts.length > 1 && parts.map(({ value }) => value).join('') === whole.value ? parts : [];
      }),
    );
}

const continues = (first: Step, next: Step): boolean =>
  first.kind === 'text' &&
  next.kind === 'text' &&
  next.author !== 'user' &&
  first.author === next.author &&
  first.node === next.node;

/** Whether a text is some of these, joined. */
export const isMadeOf = (text: string, pieces: string[]): boolean =>
  text === '' ||
  unique(pieces).some((piece) => piece !== '' && text.startsWith(piece) && isMadeOf(text.slice(piece.length), pieces));

/** Whether an item of history repeats one of these steps, or joins several of their texts. */
export function quotesAny({ kind, name, value, speaker }: HistoryItem, steps: Step[]): boolean {
  const own = steps.filter(
    (step) => step.kind === kind && step.name === name && (speaker ?? step.author) === step.author,
  );
  const texts = own.flatMap((step) => step.pieces ?? asText(step.value));
  return own.some((step) => sameJson(step.value, value)) || (kind === 'text' && isMadeOf(asText(value), texts));
}

/** The same in a history: the pieces of texts that the other side has whole, where only these items lie between them. */
export function itemsPartedBy(
  between: HistoryItem[],
  history: HistoryItem[],
  pairs: { whole: HistoryItem; piece: HistoryItem }[],
): HistoryItem[] {
  const rest = history.filter((item) => !between.includes(item) && item.kind !== 'thought');
  return pairs.flatMap(({ whole, piece }) => {
    const pieces = rowAround(
      piece,
      rest,
      ({ kind, speaker, role }) => kind === 'text' && speaker === piece.speaker && role === piece.role,
    );
    return pieces.length > 1 && pieces.map(({ value }) => value).join('') === whole.value ? pieces : [];
  });
}
