about: A parsed object reaches the next agent's tool and instruction through state.
agent: object_through_state
sample: patterns/json_passing_agent
queries: [Six slices with olives]
model: ['{"topping": "olives", "slices": 6}', { call: bake }, Here you are.]
expect:
  state: { order: { slices: 6 } }
  results: [{ response: { baked: olives } }]
