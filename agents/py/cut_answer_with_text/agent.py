from google.adk.agents import LlmAgent

agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
)


root_agent = agent_1
