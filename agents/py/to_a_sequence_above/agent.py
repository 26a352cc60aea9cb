from google.adk.agents import LlmAgent, SequentialAgent

agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
)


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    sub_agents=[agent_4],
)


sequence_1 = SequentialAgent(
    name="sequence_1",
    description="Does job 1.",
    sub_agents=[agent_2],
)


root_agent = sequence_1
