from google.adk.agents import LlmAgent

agent_5 = LlmAgent(
    name="agent_5",
    description="Does job 5.",
    model="gemini-2.5-flash",
    instruction="Act as agent_5.",
)


root_agent = agent_5
