about: The model transfers to an agent that does not exist.
agent: help_desk
scripted: true
queries: [I want the manager]
model: [{ transfer: manager }, There is none.]
expect:
  errors: { $contains: { message: { $contains: manager } } }
