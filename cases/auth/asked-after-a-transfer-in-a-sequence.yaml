about: In a sequence, the target of a transfer asks for a credential.
agent: credential_after_a_transfer
via: server
queries:
  - Hello.
model:
  - when: Act as agent_2.
    transfer: agent_3
  - when: Act as agent_2.
    text: Still waiting.
  - when: Act as agent_3.
    call: tool_4
expect:
  outcome: completed
