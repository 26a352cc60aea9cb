title: adk-python loses an approval under a parallel agent that was transferred to
status: bug
basis: The user's approval is dropped without an error, as the case `confirmations/asked-under-a-transferred-parallel` shows.
harm: high
topics: [confirmations, agents, transfers]
reason: adk-python resumes the agent outside its branch, where it sees neither its call nor the approval. It asks the model, and the approved tool never runs, nor does one that was given its credential. adk-js runs it in a resumable app.
workaround: Make the parallel agent the root, or put it under a sequence.
where:
  py: flows/llm_flows/tools/_confirmation.py
  js: agents/processors/request_confirmation_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
