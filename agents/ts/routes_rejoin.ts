import { createEvent, type NodeContext, node, Workflow, WorkflowNode } from '@google/adk';

class Stamp extends WorkflowNode<string, string> {
  constructor(
    name: string,
    private readonly mark: string,
  ) {
    super({ name });
  }

  protected async *runNodeImpl(_context: NodeContext, item: string) {
    yield `${item}, ${this.mark}`;
  }
}

const isLong = node((_context: NodeContext, item: string) => createEvent({ output: item, route: item.length > 4 }), {
  name: 'is_long',
});

const [byVan, byBike] = [new Stamp('by_van', 'by van'), new Stamp('by_bike', 'by bike')];

export const rootAgent = new Workflow({
  name: 'post',
  edges: [['START', isLong, { true: byVan, false: byBike }, new Stamp('frank', 'paid')]],
});
