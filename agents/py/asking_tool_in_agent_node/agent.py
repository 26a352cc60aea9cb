from collections.abc import Iterator
from typing import Any, cast

from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.events import RequestInput
from pydantic import BaseModel


class Order(BaseModel):
    garment: str


def ask_size() -> Iterator[RequestInput]:
    yield RequestInput(message="Which size?", response_schema=None)


fitting = Workflow(
    name="fitting",
    description="Finds out what fits.",
    input_schema=Order,
    edges=[("START", ask_size)],
)

tailor = LlmAgent(
    name="tailor",
    model="gemini-2.5-flash",
    instruction="Take the order.",
    tools=[cast(Any, fitting)],
)

root_agent = Workflow(name="shop", edges=[("START", tailor)])
