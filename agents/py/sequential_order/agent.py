from google.adk.agents import LlmAgent, SequentialAgent

soprano = LlmAgent(name="soprano", model="gemini-2.5-flash", instruction="Sing first.")
bass = LlmAgent(name="bass", model="gemini-2.5-flash", instruction="Sing second.")

root_agent = SequentialAgent(name="duet", sub_agents=[soprano, bass])
