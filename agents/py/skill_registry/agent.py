"""A registry that counts what it is asked for.

TWICE names a tool that the skills are given a second time.
"""

import mimetypes
import os

from google.adk.agents import LlmAgent
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.models import LlmRequest
from google.adk.skills import Frontmatter, Resources, Skill, SkillRegistry
from google.adk.tools import BaseTool, FunctionTool, ToolContext
from google.adk.tools.base_toolset import BaseToolset
from google.adk.tools.skill_toolset import SearchSkillsTool, SkillToolset

# Python would otherwise add this machine's own table of media types.
mimetypes.knownfiles.clear()
mimetypes.init()

KINDS = "pdf jpg JPEG gif csv json xml sh bash py js cjs mjs ts cts mts dough"


def skill(name: str, tools: list[str], resources: Resources | None = None) -> Skill:
    about = Frontmatter(
        name=name, description=f"Bakes <{name}>.", metadata={"adk_additional_tools": tools}
    )
    return Skill(frontmatter=about, instructions="Knead.", resources=resources or Resources())


RYE = skill("rye", ["heat_oven", "list_skills", "unknown"])
PICTURES = Resources(
    references={"scan.png": b"\xffpng"},
    assets={f"old.{kind}": b"\xff" + kind.encode() for kind in KINDS.split()},
)
SHELF = {"spelt": skill("spelt", ["sift", "heat_oven"]), "album": skill("album", [], PICTURES)}
fetched: list[str] = []


class Shelf(SkillRegistry):
    async def get_skill(self, *, name: str) -> Skill:
        fetched.append(name)
        if name not in SHELF:
            raise LookupError("The shelf is bare.")
        return SHELF[name]

    async def search_skills(self, *, query: str) -> list[Frontmatter]:
        raise LookupError("The index is lost.")

    def search_tool_description(self) -> str:
        return "Searches the shelf."


def step(name: str) -> FunctionTool:
    def run() -> dict[str, object]:
        """A step."""
        return {"done": name}

    run.__name__ = name
    return FunctionTool(run)


class Drawer(BaseToolset):
    async def get_tools(self, readonly_context: ReadonlyContext | None = None) -> list[BaseTool]:
        return [step("sift"), step("whisk")]


repeated = [step(os.environ["TWICE"])] if "TWICE" in os.environ else []
skills = SkillToolset(
    [RYE],
    registry=Shelf(),
    additional_tools=[step("heat_oven"), step("list_skills"), *repeated, Drawer()],
)


def count_fetches() -> dict[str, object]:
    """Names the skills that were fetched since the last count."""
    names = fetched.copy()
    fetched.clear()
    return {"fetched": names}


async def close_skills() -> dict[str, object]:
    """Closes the toolset."""
    await skills.close()
    return {"closed": True}


async def try_empty_toolset(shelved: bool, tool_context: ToolContext) -> dict[str, object]:
    """Tells what a toolset without skills offers."""
    toolset = SkillToolset([], registry=Shelf() if shelved else None)
    tools = await toolset.get_tools()
    request = LlmRequest()
    await toolset.process_llm_request(tool_context=tool_context, llm_request=request)
    guide = str(request.config.system_instruction)
    offer = {
        "tools": [tool.name for tool in tools],
        "listed": await tools[0].run_async(args={}, tool_context=tool_context),
        "guided": [name for name in ["load_skill", "search_skills"] if name in guide],
    }
    try:
        return {**offer, "search": SearchSkillsTool(toolset).description}
    except ValueError as error:
        return {**offer, "refused": str(error)}


root_agent = LlmAgent(
    name="baker",
    model="gemini-2.5-flash",
    instruction="Bake bread.",
    tools=[count_fetches, close_skills, try_empty_toolset, skills],
)
