from google.adk.agents import LlmAgent, ParallelAgent

north = LlmAgent(
    name="north", model="gemini-2.5-flash", instruction="Scout the north.", output_key="north"
)
south = LlmAgent(
    name="south", model="gemini-2.5-flash", instruction="Scout the south.", output_key="south"
)

root_agent = ParallelAgent(name="scouts", sub_agents=[north, south])
