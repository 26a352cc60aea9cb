title: adk-js never tells the model how to use skills
status: bug
basis: adk-js's doc comment on `BaseToolset.processLlmRequest` says that it is called before the tools change the request, and no agent calls it.
harm: medium
topics: [skills, instructions]
reason: "`SkillToolset` has an instruction to add, but adk-js lets only tools change a request, and no toolset. The model gets the tools without being told to load a skill first."
workaround: Say in the agent's own instruction when to list and load skills.
where:
  py: tools/skill_toolset.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
