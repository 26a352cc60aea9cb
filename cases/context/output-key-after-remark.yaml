about: An agent with an output key says something on its way to a call, and then answers.
agent: output_key_with_tool
via: [run, a2a, ag-ui]
queries: [Close the meeting]
model:
  - { text: "Counting. ", call: count_votes, args: { votes: { roof: 4 } } }
  - Carried.
expect:
  state: { minutes: { $contains: Carried. } }
