about: A peer asks for input, and the user answers in text.
agent: remote_peer
queries: [Where is my parcel?, Number 12]
peer:
  replies:
    - { state: input-required, text: Which parcel? }
    - { state: completed, text: At the depot. }
expect:
  taskStates: [input-required, completed]
