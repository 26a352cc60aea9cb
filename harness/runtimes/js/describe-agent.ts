// Bundled into a stand-in agent, to print the outline of the real one.
interface Member {
  name?: string;
  description?: string;
  instruction?: unknown;
  tools?: Member[];
  subAgents?: Member[];
  graph?: { nodes: Member[] };
  rootAgent?: Member;
  agent?: Member;
  node?: Member;
  inner?: Member;
}

export function describeAgent(exported: Record<string, Member | undefined>): Member | undefined {
  const named =
    exported.app ??
    exported.rootApp ??
    exported.rootAgent ??
    exported.default ??
    Object.values(exported).find((each) => each?.name && typeof each === 'object');
  const root = named?.rootAgent ?? named;
  const outline = new Map<string, object>();

  const visit = (outer: Member): void => {
    // A parallel worker stands for the node that it wraps.
    const { name = '', description = '', instruction = '', tools = [], subAgents, graph } = outer.inner ?? outer;
    if (outline.has(name)) return;
    const children = [...(subAgents ?? []), ...(graph?.nodes ?? [])].filter((each) => each.name !== '__START__');
    outline.set(name, {
      description: subAgents ? description : '',
      instruction: typeof instruction === 'string' ? instruction : '(a function)',
      tools: Object.fromEntries(
        tools.map((tool) => [tool.name ?? '(a toolset)', (tool.description ?? '').trim().replaceAll(/\s+/g, ' ')]),
      ),
      children: children.map((each) => each.name).sort(),
    });
    const wrapped = tools.flatMap((tool) => tool.agent ?? tool.node ?? ('rerunOnResume' in tool ? tool : []));
    for (const each of [...children, ...wrapped]) visit(each);
  };
  if (root) visit(root);
  console.log('adk-parity outline:', JSON.stringify(Object.fromEntries(outline)));
  return root;
}
