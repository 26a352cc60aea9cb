title: A clone shares the list of tools that it is given in adk-js, and copies it in adk-python
status: undecided
harm: low
topics: [tools, library]
reason: adk-python builds a new list, to renew the tools that an agent's mode implies. In adk-js a later change to the list also changes the clone.
where:
  py: agents/llm_agent.py
  js: agents/base_agent.js
versions: [py@2.17.1, js@2.0.0]
