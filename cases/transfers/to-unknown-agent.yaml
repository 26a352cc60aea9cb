about: The model transfers to an agent that does not exist.
agent: sub_agent_transfers
scripted: true
queries: [I want the manager]
model: [{ transfer: manager }, There is none.]
expect:
  errors: { $contains: { message: { $contains: manager } } }
