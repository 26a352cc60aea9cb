about: A SequentialAgent runs its agents in order, and again from the first in the next turn.
agent: sequential_order
sample: legacy_workflows/non_llm_sequential
queries: [Sing, Again]
model: [La., Bom., La la., Bom bom.]
expect:
  turns:
    1: { authors: [soprano, bass] }
    2: { authors: [soprano, bass] }
