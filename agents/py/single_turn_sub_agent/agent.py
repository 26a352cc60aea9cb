from google.adk.agents import LlmAgent

taster = LlmAgent(
    name="taster",
    model="gemini-2.5-flash",
    description="Tastes a dish.",
    instruction="Taste the dish.",
    mode="single_turn",
)

root_agent = LlmAgent(
    name="chef", model="gemini-2.5-flash", instruction="Have each dish tasted.", sub_agents=[taster]
)
