from google.adk.agents import LlmAgent

root_agent = LlmAgent(name="blank", model="gemini-2.5-flash")
