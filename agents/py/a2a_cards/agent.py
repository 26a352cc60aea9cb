"""Builds the tree that a row describes, and reports the A2A card that the library makes for it."""

from collections.abc import Callable

from a2a.server.request_handlers.response_helpers import agent_card_to_dict
from google.adk import Workflow
from google.adk.a2a.utils.agent_card_builder import AgentCardBuilder
from google.adk.agents import BaseAgent, LlmAgent, LoopAgent, ParallelAgent, SequentialAgent
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.tools import BaseTool
from google.adk.tools.base_toolset import BaseToolset
from stored_rows import Json, pick, row_agent


class Idle(BaseAgent):
    pass


class Tool(BaseTool):
    pass


def tools_of(descriptions: dict[str, str]) -> list[BaseTool]:
    return [Tool(name=name, description=text) for name, text in descriptions.items()]


class Rack(BaseToolset):
    def __init__(self, descriptions: dict[str, str]):
        super().__init__()
        self.descriptions = descriptions

    async def get_tools(self, readonly_context: ReadonlyContext | None = None) -> list[BaseTool]:
        return tools_of(self.descriptions)


def instruction_of(given: str | dict[str, str]) -> str | Callable[[ReadonlyContext], str]:
    if isinstance(given, str):
        return given
    if "signed" in given:
        return lambda context: f"{given['signed']} {context.agent_name}."
    return lambda context: str(context.state[given["fromState"]])


def build(tree: Json) -> BaseAgent:
    common: Json = {
        "name": tree["name"],
        "description": tree.get("description", ""),
        "sub_agents": [build(child) for child in tree.get("children", [])],
    }
    match tree.get("kind"):
        case "sequence":
            return SequentialAgent(**common)
        case "parallel":
            return ParallelAgent(**common)
        case "loop":
            return LoopAgent(**common, max_iterations=tree.get("maxIterations"))
        case "custom":
            return Idle(**common)
    racks = [Rack(tree["toolset"])] if "toolset" in tree else []
    return LlmAgent(
        **common,
        model="gemini-2.5-flash",
        instruction=instruction_of(tree.get("instruction", "")),
        global_instruction=instruction_of(tree.get("globalInstruction", "")),
        tools=[*tools_of(tree.get("tools", {})), *racks],
    )


def weigh() -> int:
    return 18


def subject_of(row: Json) -> BaseAgent | Workflow:
    tree = row["tree"]
    if tree.get("kind") == "graph":
        description = tree.get("description", "")
        return Workflow(name=tree["name"], description=description, edges=[("START", weigh)])
    root = build(tree)
    return root.find_agent(row.get("of", root.name)) or root


async def describe(row: Json) -> Json:
    builder = AgentCardBuilder(agent=subject_of(row), rpc_url="http://127.0.0.1/post")
    card = agent_card_to_dict(await builder.build())
    if "card" in row:
        return pick(card, row["card"])
    return {"skills": [pick(skill, row["skills"]) for skill in card["skills"]]}


root_agent = row_agent("a2a_cards", describe)
