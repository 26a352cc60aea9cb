title: When one concurrent branch fails, how far the others have come is chance in adk-python
status: intended
basis: A parallel agent runs its branches in an `asyncio.TaskGroup`, which cancels the rest when one fails.
harm: low
topics: [agents, workflows, errors]
reason: adk-python cancels the other branches wherever they are. So two runs that fail alike can differ in those branches' last events and requests, and in which of two failures ends the turn.
workaround: Catch errors inside each branch.
where:
  py: agents/parallel_agent.py
  js: agents/parallel_agent.js
intermittent: true
versions: [py@2.17.1, js@2.0.0]
