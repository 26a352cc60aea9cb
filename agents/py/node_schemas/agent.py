import json

from google.adk import Context, Workflow
from pydantic import BaseModel


class Crate(BaseModel):
    kilos: int


class Ledger(BaseModel):
    loaded: int = 0


def unpack(node_input: str) -> object:
    return json.loads(node_input)


def load(ctx: Context, node_input: Crate) -> str:
    ctx.state["loaded" if node_input.kilos < 100 else "overweight"] = node_input.kilos
    return "aboard"


root_agent = Workflow(name="dock", state_schema=Ledger, edges=[("START", unpack, load)])
