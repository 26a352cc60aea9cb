about: Agents with an after-agent callback pause, for a confirmation and for a credential.
agent: after_agent_at_pause
via: server
queries:
  - Hello.
model:
  - when: Act as agent_2.
    call: tool_3
  - when: Act as agent_4.
    call: tool_5
expect:
  state: { agent_2_after_agent: true }
