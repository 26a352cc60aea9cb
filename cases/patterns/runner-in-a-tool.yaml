about: A tool runs another agent in a runner of its own, whose events and state stay out of the session.
agent: runner_in_tool
queries: [Is it ready?]
model:
  - { call: second_opinion, args: { dish: stew } }
  - { when: Judge the stew., parts: [{ text: Hm., thought: true }, { text: More salt. }] }
  - Nearly.
expect:
  authors: [cook]
  results: [{ response: { said: [More salt.] } }]
  state: { dish: { $absent: true } }
