about: An agent gets control back, and its answer is blocked.
agent: blocked_after_a_return
via: server
queries:
  - Hello.
model:
  - when: Act as agent_1.
    transfer: agent_2
  - when: Act as agent_1.
    candidate:
      finishReason: SAFETY
  - when: Act as agent_2.
    transfer: agent_1
  # Only adk-js asks for this.
  - when: Act as agent_1.
    text: Once more.
expect:
  outcome: completed
