from google.adk.agents import BaseAgent, LlmAgent, LoopAgent, ParallelAgent, SequentialAgent
from google.adk.tools import AgentTool
from pydantic import BaseModel
from pydantic.alias_generators import to_snake

from .hooks import callbacks
from .lines import Values
from .props import prop
from .stage import Stage, StandIn

KINDS: dict[str, type[BaseAgent]] = {
    "sequence": SequentialAgent,
    "loop": LoopAgent,
    "parallel": ParallelAgent,
}


class Speed(BaseModel):
    knots: int
    unit: str = "kn"


def agent_of(stage: Stage, role: Values) -> BaseAgent:
    name = role.get("name", "lead")
    fields: Values = {
        "name": name,
        "sub_agents": [agent_of(stage, child) for child in role.get("children", [])],
        **callbacks(stage, role.get("hooks", {})),
        **{to_snake(field): value for field, value in role.get("options", {}).items()},
    }
    if "kind" in role:
        return KINDS[role["kind"]](**fields)
    for field, text in role.get("computed", {}).items():
        fields[to_snake(field)] = lambda _context, text=text: text
    model = StandIn(model=f"{name}-model", stage=stage, replies=role.get("replies", []))
    return LlmAgent(
        **fields,
        model="" if role.get("inheritsModel") else model,
        output_schema=Speed if role.get("typed") else None,
        tools=[
            prop(stage, tool) if isinstance(tool, str) else AgentTool(agent_of(stage, tool))
            for tool in role.get("tools", [])
        ],
    )
