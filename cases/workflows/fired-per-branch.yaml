about: A node without a join runs once for each incoming branch.
agent: node_per_branch
sample: workflows/multi_triggers
queries: [Who is there?]
expect:
  texts: { $all: [{ $contains: Ring at the front. }, { $contains: Ring at the back. }] }
