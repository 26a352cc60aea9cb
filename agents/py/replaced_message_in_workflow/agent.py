from typing import Any

from google.adk import Context, Workflow
from google.adk.apps import App
from google.adk.plugins import BasePlugin
from google.adk.workflow import node
from google.genai import types
from pydantic import BaseModel


def saying(role: str, text: str) -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])


def plain(value: Any) -> Any:
    if isinstance(value, types.Content) and value.parts:
        return value.parts[0].text
    return value.model_dump() if isinstance(value, BaseModel) else value


@node()
async def node_2(ctx: Context, node_input: Any = None) -> Any:
    return {"got": plain(node_input)}


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", node_2)],
)


class Watcher(BasePlugin):
    runs = 0

    async def on_user_message_callback(self, *, invocation_context: Any, user_message: Any) -> Any:
        return saying("user", f"After {self.runs} runs.")


app = App(
    name="replaced_message_in_workflow",
    root_agent=workflow_1,
    plugins=[Watcher(name="watcher")],
)
