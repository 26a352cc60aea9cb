about: A tool takes a map whose values are integers.
agent: output_key_with_tool
queries: [Count the votes]
model: [{ call: count_votes, args: { votes: { roof: 4, new_gate: 3 } } }, Seven votes.]
expect:
  results: [{ response: { cast: 7 } }]
