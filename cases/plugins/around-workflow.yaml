about: A plugin's hooks run for each agent of a workflow, and the hooks that it lacks change no node's output.
agent: plugin_workflow
via: server
queries: [The pool is shut]
model: [The pool is shut today., Pool shut.]
expect:
  texts: [The pool is shut today., Pool shut.]
  state: { metered_draft: true, metered_trim: true }
