about: Arguments are described in docstrings of three styles, and with the same words in zod's describe().
agent: documented_arguments
queries: [Heat the oven]
model:
  - { call: move_tray, args: { level: 2 } }
  - { call: heat, args: { degrees: 180, fan: true } }
  - { call: set_timer, args: { minutes: 20 } }
  - It is heating.
expect:
  calls: [move_tray, heat, set_timer]
  state: { degrees: 180 }
