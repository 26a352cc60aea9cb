from google.adk import Workflow
from google.adk.agents import LlmAgent, SequentialAgent

gardener = LlmAgent(name="gardener", model="gemini-2.5-flash", instruction="Water the beds.")

chores = SequentialAgent(name="chores", sub_agents=[gardener])

guide = LlmAgent(name="guide", model="gemini-2.5-flash", instruction="Answer the visitor.")

root_agent = Workflow(name="garden", edges=[("START", chores, guide)])
