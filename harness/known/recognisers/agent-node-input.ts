import { drop, type Recogniser } from '../recogniser.ts';

export const agentNodeInput: Recogniser = {
  id: 'agent-node-input',
  edits: ({ turns }) =>
    turns.flatMap(({ js, only }) => {
      const lone = new Set(only.js);
      // Walking backwards, each branch's next speaker is known by the time that its input is reached.
      const nodeFollows = new Map<string, boolean>();
      return js.steps.toReversed().flatMap((step) => {
        if (step.author !== 'user') nodeFollows.set(step.branch, step.node !== '');
        else if (step.kind === 'text' && step.event > 0 && lone.has(step) && nodeFollows.get(step.branch))
          return [drop(step)];
        return [];
      });
    }),
};
