from google.adk.agents import LlmAgent

root_agent = LlmAgent(name="greeter", instruction="Greet the visitor.")
