about: Arguments are described in docstrings of three styles, and with the same words in zod's describe().
agent: documented_arguments
queries: [Heat the oven]
model: [{ call: heat, args: { degrees: 180, fan: true } }, It is heating.]
expect:
  results: [{ response: { degrees: 180, fan: true } }]
