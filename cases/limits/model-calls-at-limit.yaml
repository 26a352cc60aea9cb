about: A turn may make as many model calls as its limit, and the next turn starts counting again.
agent: call_budget
queries: [Try the door, Try again]
model: [{ call: knock }, Nobody is in., { call: knock }, Still nobody.]
expect:
  errors: []
  texts: [Nobody is in., Still nobody.]
