import { asText, type Json, sameJson } from '../../core/json.ts';
import { tryParseJson } from '../../core/json-text.ts';
import { nodeNames } from '../../trace/node-path.ts';
import type { Step } from '../../trace/trace.ts';
import { drop, type Edit, type PyJs, type Recogniser, set, type TurnView } from '../recogniser.ts';

export const workflowAuthorship: Recogniser = {
  id: 'workflow-authorship',
  edits: ({ steps, turns }) => [
    ...steps.filter(creditedDifferently).map(({ py, js }) => set(js, { author: py.author })),
    ...turns.flatMap(dropEchoes),
  ],
};

function creditedDifferently({ py, js }: PyJs<Step>): boolean {
  return (
    py.author !== js.author &&
    nodeNames(js.node).at(-1) === js.author &&
    nodeNames(py.node).slice(0, -1).includes(py.author)
  );
}

/** adk-js also writes a function node's output as text. Text that says anything else is not this difference. */
function dropEchoes({ js, only }: TurnView): Edit[] {
  const outputs = new Map(js.steps.filter(({ kind }) => kind === 'output').map((step) => [step.event, step.value]));
  return only.js
    .filter(
      (step) =>
        step.kind === 'text' &&
        step.role === 'model' &&
        outputs.has(step.event) &&
        echoes(step, outputs.get(step.event)),
    )
    .map(drop);
}

function echoes({ value, pieces = [asText(value)] }: Step, output: Json | undefined): boolean {
  const renders = (text: string | undefined, data: Json | undefined) =>
    text === data || sameJson(tryParseJson(text ?? ''), data);
  if (renders(asText(value), output)) return true;
  const items = Array.isArray(output) ? output.filter((item) => item !== '') : [];
  return items.length === pieces.length && items.every((item, index) => renders(pieces[index], item));
}
