import { createEvent, type NodeContext, node, RequestInput, Workflow } from '@google/adk';

const draft = node(
  (context: NodeContext) => {
    const drafts = (context.state.get<number>('drafts') ?? 0) + 1;
    context.state.set('drafts', drafts);
    return `proof ${drafts}`;
  },
  { name: 'draft' },
);
const review = node(
  function* (_context: NodeContext, proof: string) {
    yield new RequestInput({ message: `Print ${proof}?` });
  },
  { name: 'review' },
);
const decide = node((_context: NodeContext, reply: { verdict: string }) => createEvent({ route: reply.verdict }), {
  name: 'decide',
});
const publish = node(() => 'printed', { name: 'publish' });
const discard = node(() => 'binned', { name: 'discard' });

export const rootAgent = new Workflow({
  name: 'proofing',
  edges: [
    ['START', draft, review, decide],
    [decide, { revise: draft, approve: publish, reject: discard }],
  ],
});
