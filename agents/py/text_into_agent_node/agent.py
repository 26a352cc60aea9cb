from google.adk import Workflow
from google.adk.agents import LlmAgent


def strip_greeting(node_input: str) -> str:
    return node_input.removeprefix("Hello").strip()


correspondent = LlmAgent(
    name="correspondent", model="gemini-2.5-flash", instruction="Answer the letter."
)

root_agent = Workflow(name="post_room", edges=[("START", strip_greeting, correspondent)])
