from google.adk.agents import LlmAgent

attic = LlmAgent(
    name="attic",
    model="gemini-2.5-flash",
    description="Stores old things.",
    instruction="Search the attic.",
)

landing = LlmAgent(
    name="landing",
    model="gemini-2.5-flash",
    description="Leads upstairs.",
    instruction="Show the way.",
    sub_agents=[attic],
)

root_agent = LlmAgent(
    name="hall",
    model="gemini-2.5-flash",
    description="Receives guests.",
    instruction="Receive the guest.",
    sub_agents=[landing],
)
