"""Reads skills from folders. The case brings their files, and `shelf` is a registry."""

import json
import os
import tempfile
from pathlib import Path

from google.adk.agents import LlmAgent
from google.adk.skills import (
    Frontmatter,
    Skill,
    SkillRegistry,
    load_skill_from_dir,
    load_skills_from_dir,
)
from google.adk.tools.skill_toolset import SkillToolset

ROOT = Path(tempfile.mkdtemp())
for name, text in json.loads(os.environ["FILES"]).items():
    (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
    (ROOT / name).write_text(text)


class Shelf(SkillRegistry):
    async def get_skill(self, *, name: str) -> Skill:
        return load_skill_from_dir(ROOT / "shelf" / name)

    async def search_skills(self, *, query: str) -> list[Frontmatter]:
        skills = load_skills_from_dir(ROOT / "shelf")
        return [each.frontmatter for each in skills if query in each.frontmatter.description]


root_agent = LlmAgent(
    name="baker",
    model="gemini-2.5-flash",
    instruction="Bake bread.",
    tools=[SkillToolset(load_skills_from_dir(ROOT / "own"), registry=Shelf())],
)
