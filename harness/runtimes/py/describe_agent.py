"""Stands in as an agent, to print the outline of the real one that `target.txt` names."""

import json
from pathlib import Path
from typing import Any

from google.adk.cli.utils.agent_loader import AgentLoader

outline: dict[str, Any] = {}


def visit(member: Any) -> None:
    if member.name in outline or member.name == "__START__":
        return
    # A parallel worker stands for the node that it wraps.
    member = getattr(member, "_node", None) or member
    instruction = getattr(member, "instruction", "")
    tools = getattr(member, "tools", [])
    nodes = getattr(getattr(member, "graph", None), "nodes", [])
    children = [
        each for each in [*getattr(member, "sub_agents", []), *nodes] if each.name != "__START__"
    ]
    delegated = {each.name for each in children}
    outline[member.name] = {
        "description": member.description if hasattr(member, "sub_agents") else "",
        "instruction": instruction if isinstance(instruction, str) else "(a function)",
        "tools": dict(describe(tool) for tool in tools if name_of(tool) not in delegated),
        "children": sorted(delegated),
    }
    wrapped = [getattr(tool, "agent", None) or getattr(tool, "node", None) for tool in tools]
    for each in [*children, *filter(None, wrapped)]:
        visit(each)


def name_of(tool: Any) -> str:
    return str(getattr(tool, "name", None) or getattr(tool, "__name__", "(a toolset)"))


def describe(tool: Any) -> tuple[str, str]:
    text = getattr(tool, "description", "") if hasattr(tool, "name") else tool.__doc__
    is_toolset = name_of(tool) == "(a toolset)"
    return name_of(tool), "" if is_toolset else " ".join((text or "").split())


target = Path((Path(__file__).parent / "target.txt").read_text())
loaded: Any = AgentLoader(str(target.parent)).load_agent(target.name)
root_agent = getattr(loaded, "root_agent", loaded)
visit(root_agent)
print("adk-parity outline:", json.dumps(outline))
