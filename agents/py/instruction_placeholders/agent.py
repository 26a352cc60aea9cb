from google.adk.agents import LlmAgent

root_agent = LlmAgent(
    name="printer",
    model="gemini-2.5-flash",
    instruction=r"Print labels for {{shop}}{branch?}. Keep ${cost} and \{size} as they are.",
)
