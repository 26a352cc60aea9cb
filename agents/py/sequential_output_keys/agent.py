from google.adk.agents import LlmAgent, SequentialAgent

reporter = LlmAgent(
    name="reporter",
    model="gemini-2.5-flash",
    instruction="Write one line of news.",
    output_key="draft",
)

editor = LlmAgent(
    name="editor",
    model="gemini-2.5-flash",
    instruction="Shorten this draft: {draft}",
    output_key="edited",
)

printer = LlmAgent(
    name="printer",
    model="gemini-2.5-flash",
    instruction="Set this in capitals: {edited}",
    output_key="headline",
)

root_agent = SequentialAgent(name="newsroom", sub_agents=[reporter, editor, printer])
