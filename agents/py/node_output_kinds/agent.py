from google.adk import Event, Workflow
from pydantic import BaseModel


class Plank(BaseModel):
    wood: str
    cm: int


def fell(node_input: str) -> str:
    return node_input.lower()


def saw(node_input: str) -> Event:
    return Event(output={"wood": node_input, "cm": 200})


def trim(node_input: Plank) -> Plank:
    return Plank(wood=node_input.wood, cm=node_input.cm - 5)


root_agent = Workflow(name="sawmill", edges=[("START", fell, saw, trim)])
