about: While streaming, an agent whose model callback writes state says no more once it has transferred.
agent: model_callback_state
via: server
streaming: true
queries: [My bags are heavy]
model:
  - { when: Check the guest in, transfer: porter }
  - { when: Carry the bags, text: Allow me. }
  - { when: Check the guest in, text: Anything else? }
expect:
  texts: [Allow me.]
  state: { busy: true }
