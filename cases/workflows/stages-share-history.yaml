about: The second of two tool-using stages is shown the first one's result.
agent: shared_history
sample: legacy_workflows/simple_sequential_agent
queries: [Make juice]
model: [{ call: pick }, Picked., { call: press, args: { kilos: 30 } }, Fifteen litres.]
expect:
  calls: [pick, press]
  requests:
    { $contains: { agent: presser, history: { $contains: { speaker: picker, result: { kilos: 30, ripe: true } } } } }
