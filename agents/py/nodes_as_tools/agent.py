from collections.abc import Iterator
from typing import Any

from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.events import RequestInput
from google.adk.workflow import node
from pydantic import BaseModel


class Job(BaseModel):
    part: str


@node
def measure(part: str) -> dict[str, object]:
    """Measures a part."""
    return {"mm": len(part)}


def ask_colour(node_input: Job) -> Iterator[RequestInput]:
    yield RequestInput(message=f"Which colour for the {node_input.part}?", response_schema=None)


def spray(node_input: dict[str, str]) -> dict[str, object]:
    return {"painted": node_input["colour"]}


paint = Workflow(
    name="paint",
    description="Paints a part.",
    input_schema=Job,
    edges=[("START", ask_colour, spray)],
)

# The framework accepts nodes as tools, but the field's annotation does not say so.
tools: list[Any] = [measure, paint]

root_agent = LlmAgent(
    name="workshop", model="gemini-2.5-flash", instruction="Mend bicycles.", tools=tools
)
