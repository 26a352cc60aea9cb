from google.adk.agents import LlmAgent

root_agent = LlmAgent(
    name="hermit",
    model="gemini-2.5-flash",
    description="Works alone.",
    instruction="Answer briefly.",
    disallow_transfer_to_parent=True,
    disallow_transfer_to_peers=True,
)
