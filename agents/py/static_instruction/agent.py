from google.adk.agents import LlmAgent

root_agent = LlmAgent(
    name="referee",
    model="gemini-2.5-flash",
    static_instruction="Apply the rules of chess.",
    instruction="It is move {move}.",
)
