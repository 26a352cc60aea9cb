about: A graph pauses for review twice, with one revision before the approval.
sample: workflows/request_input
agent: review_loop
via: server
queries:
  - Print the poster
  - { answer: adk_request_input, with: { verdict: revise } }
  - { answer: adk_request_input, with: { verdict: approve } }
expect:
  routes: [revise, approve]
  state: { drafts: 2 }
  outputs: { $contains: printed }
