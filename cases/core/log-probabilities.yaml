about: A model callback reads the reply's log probability.
agent: log_probabilities
sample: core/logprobs
queries: [What lies ahead?]
model: [{ text: Rain., candidate: { avgLogprobs: -0.25 } }]
expect:
  state: { confidence: -0.25 }
  requests: [{ config: { responseLogprobs: true } }]
