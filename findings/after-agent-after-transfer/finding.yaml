title: adk-python skips the after-agent callback of an agent that has transferred
status: bug
basis: The docstring of adk-python's `BaseAgent.after_agent_callback` promises a call after the agent's run, with no exception for transfers.
harm: high
topics: [callbacks, transfers]
reason: adk-python closes the run of an agent that is not single-turn at the transfer, before the callback is reached. adk-js runs the target inside the agent's run, and the callback once the target has answered, so what the callback logs or writes starts to happen in a port. If it writes anything, its agent also gets the user's next message on adk-js.
workaround: To keep adk-python's behaviour, return early from the adk-js callback when the agent has transferred in this invocation. Put work that must always happen in the callback of the agent that answers.
where:
  py: workflow/_llm_agent_wrapper.py
  js: agents/base_agent.js
versions: [py@2.17.1, js@2.0.0]
