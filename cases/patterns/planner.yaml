about: A planner turns thinking on, and the thought stays out of the answer.
agent: built_in_planner
sample: patterns/fields_planner
queries: [Is 91 prime?]
model: [{ parts: [{ text: Seven times thirteen., thought: true }], text: "No." }]
expect:
  requests: [{ config: { thinkingConfig: { includeThoughts: true } } }]
  finalText: "No."
