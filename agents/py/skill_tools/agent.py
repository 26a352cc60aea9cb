from google.adk.agents import LlmAgent
from google.adk.skills import Frontmatter, Resources, Script, Skill
from google.adk.tools.skill_toolset import SkillToolset

SOURDOUGH = Skill(
    frontmatter=Frontmatter(
        name="sourdough",
        description="Bakes with a starter & time.",
        metadata={"adk_additional_tools": ["heat_oven"]},
    ),
    instructions="Feed the starter first.",
    resources=Resources(
        references={"flour.md": "Use rye."},
        assets={"crumb.png": b"\x89PNG"},
        scripts={"timer.sh": Script(src="echo ready")},
    ),
)


def heat_oven() -> dict[str, object]:
    """Heats the oven."""
    return {"degrees": 240}


root_agent = LlmAgent(
    name="baker",
    model="gemini-2.5-flash",
    instruction="Bake bread.",
    tools=[SkillToolset([SOURDOUGH], additional_tools=[heat_oven])],
)
