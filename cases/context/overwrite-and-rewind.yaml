about: State and an artifact are overwritten, and the session is then rewound to before that turn.
agent: artifact_tools
sample: context_management/rewind_session
via: server
queries: [Paste sun, Paste rain, { rewind: 2 }, What does it say?]
model:
  - { call: paste, args: { note: sun } }
  - Pasted.
  - { call: paste, args: { note: rain } }
  - Pasted again.
  - { call: read_note }
  - That is the note.
expect:
  turns:
    2: { state: { note: rain }, artifacts: [{ name: note.txt, version: 1 }, stamp.png] }
    3: { state: { note: sun } }
