from typing import Any

from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins import BasePlugin
from google.genai import types


def saying(role: str, text: str) -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])


agent_7 = LlmAgent(
    name="agent_7",
    description="Does job 7.",
    model="gemini-2.5-flash",
    instruction="Act as agent_7.",
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_7)],
)


class Watcher(BasePlugin):
    async def after_agent_callback(self, *, agent: Any, callback_context: Any) -> Any:
        return saying("model", "From afterAgent.")


app = App(
    name="answer_after_a_node",
    root_agent=workflow_1,
    plugins=[Watcher(name="watcher")],
)
