from google.adk.agents import LlmAgent

root_agent = LlmAgent(
    name="greeter",
    model="gemini-2.5-flash",
    description="Welcomes visitors.",
    instruction="Welcome the visitor to the {museum?} museum.",
)
