from collections.abc import Iterator

from google.adk import Workflow
from google.adk.events import RequestInput
from pydantic import BaseModel


class Decision(BaseModel):
    euros: int


def ask_manager(node_input: str) -> Iterator[RequestInput]:
    yield RequestInput(
        message="How much do you grant?",
        payload={"claim_for": node_input},
        response_schema=Decision,
    )


def pay(node_input: Decision) -> str:
    return f"paid {node_input.euros}"


root_agent = Workflow(name="expenses", edges=[("START", ask_manager, pay)])
