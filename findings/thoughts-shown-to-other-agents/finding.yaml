title: adk-js shows an agent's thoughts to the other agents
status: bug
basis: A comment in the TypeScript source of `convertForeignEvent` says that thoughts are left out.
harm: medium
topics: [transfers, prompts]
reason: When one agent's messages are quoted to another, adk-python leaves out the thoughts. adk-js copies them into the quotation as they are, without their speaker.
workaround: Take thoughts out of the request in a before-model callback.
where:
  py: flows/llm_flows/context/_fencing.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
