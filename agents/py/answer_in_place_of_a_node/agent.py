from typing import Any

from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins import BasePlugin
from google.genai import types


def saying(role: str, text: str) -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_3)],
)


class Watcher(BasePlugin):
    async def before_agent_callback(self, *, agent: Any, callback_context: Any) -> Any:
        return saying("model", "From beforeAgent.")


app = App(
    name="answer_in_place_of_a_node",
    root_agent=workflow_1,
    plugins=[Watcher(name="watcher")],
)
