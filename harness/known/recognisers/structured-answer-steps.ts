import { asText, sameJson } from '../../core/json.ts';
import { tryParseJson } from '../../core/json-text.ts';
import { drop, type Recogniser, set } from '../recogniser.ts';

const NAMES = ['set_model_response', 'setModelResponse'];

export const structuredAnswerSteps: Recogniser = {
  id: 'structured-answer-steps',
  edits: ({ turns }) =>
    turns.flatMap(({ pairs, only }) =>
      pairs
        .filter(
          ({ py, js }) =>
            py.kind === 'text' && sameJson(tryParseJson(asText(py.value)) ?? 0, tryParseJson(asText(js.value))),
        )
        .flatMap(({ py, js }) => {
          const answer = tryParseJson(asText(py.value));
          const steps = only.py.filter(
            ({ name, value, author }) => NAMES.includes(name) && author === py.author && sameJson(value, answer),
          );
          const skip = only.js.filter(({ name, event }) => name === 'skipSummarization' && event === js.event);
          return steps.length === 0 ? [] : [...[...steps, ...skip].map(drop), set(js, { value: py.value })];
        }),
    ),
};
