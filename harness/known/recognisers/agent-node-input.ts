import { asText, isObject, type Json } from '../../core/json.ts';
import { tryParseJson } from '../../core/json-text.ts';
import { nodeNames } from '../../trace/node-path.ts';
import type { Step, Trace } from '../../trace/trace.ts';
import { drop, type Recogniser } from '../recogniser.ts';

export const agentNodeInput: Recogniser = {
  id: 'agent-node-input',
  edits({ turns, traces }) {
    let handedOn: Set<Json> | undefined;
    // adk-python saves no input to compare with. But text for a node of the root workflow can only have come along an
    // edge, whereas data may have passed through a schema, and code may give a deeper node anything.
    const isPossible = ({ value }: Step, node: string) => {
      if (nodeNames(node).length > 2 || tryParseJson(asText(value)) !== undefined) return true;
      handedOn ??= textsHandedOn(traces.js);
      return handedOn.has(value);
    };
    return turns.flatMap(({ js, only }) => {
      const lone = new Set(only.js);
      // Walking backwards, each branch's next node is known by the time that its input is reached.
      const nextNode = new Map<string, string>();
      return js.steps.toReversed().flatMap((step) => {
        if (step.author !== 'user') nextNode.set(step.branch, step.node);
        const node = nextNode.get(step.branch);
        const isInput = step.author === 'user' && step.kind === 'text' && step.event > 0 && lone.has(step);
        return isInput && node && isPossible(step, node) ? [drop(step)] : [];
      });
    });
  },
};

/** Every text within the user's messages and answers, and within what nodes produced. */
function textsHandedOn({ turns }: Trace): Set<Json> {
  const leaves = (value: Json | undefined): string[] =>
    Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(leaves) : [asText(value)];
  const sources = turns.flatMap(({ steps }) => steps.filter(({ author, event }) => author !== 'user' || event === 0));
  return new Set(sources.flatMap(({ value, pieces = [] }) => [...leaves(value), ...pieces]));
}
