title: adk-js tells a task agent with tools to call `set_model_response`, which it is not offered
status: bug
basis: The instruction demands a tool that `runOneStepAsync` leaves out for a task agent.
harm: medium
topics: [prompts, workflows]
reason: The sentence is added for every agent that has an output schema and tools, unless its model takes both at once. A task agent answers with `finish_task`, so the model is given two conflicting orders.
where:
  py: flows/llm_flows/prompt/_schema.py
  js: agents/processors/instructions_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
