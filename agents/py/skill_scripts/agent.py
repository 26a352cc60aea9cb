from google.adk.agents import LlmAgent
from google.adk.code_executors import UnsafeLocalCodeExecutor
from google.adk.skills import Frontmatter, Resources, Script, Skill, SkillRegistry
from google.adk.tools.skill_toolset import SkillToolset

RYE = Skill(
    frontmatter=Frontmatter(name="rye", description="A dark loaf."),
    instructions="Weigh the flour.",
    resources=Resources(
        references={"flour.md": "Use rye."},
        assets={"crumb.png": b"\xff\x01"},
        scripts={
            "weigh.py": Script(
                src="import sys\nprint(sys.argv[1:], list(open('assets/crumb.png', 'rb').read()))"
            ),
            "read.sh": Script(src='echo "$@"; cat references/flour.md'),
        },
    ),
)


class ClosedShelf(SkillRegistry):
    async def get_skill(self, *, name: str) -> Skill:
        raise LookupError("The shelf is bare.")

    async def search_skills(self, *, query: str) -> list[Frontmatter]:
        return []


root_agent = LlmAgent(
    name="baker",
    model="gemini-2.5-flash",
    instruction="Bake bread.",
    tools=[SkillToolset([RYE], code_executor=UnsafeLocalCodeExecutor(), registry=ClosedShelf())],
)
