"""Reads skills from files that the script brings. Each character of a file is one byte.

adk-python exports no reader of archives and no checker, so both are built on its folder reader.
"""

import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path, PureWindowsPath

import yaml  # type: ignore[import-untyped]
from google.adk.agents import LlmAgent
from google.adk.skills import Skill, list_skills_in_dir, load_skill_from_dir

REASONS = [
    "must start with",
    "not properly closed",
    "must be a YAML mapping",
    "name must be lowercase",
    "must be a list of strings",
    "does not match directory",
    "not found",
    "Dangerous zip entry",
    "must contain 'name'",
    "Invalid skill name",
]


def reason_in(message: str) -> str:
    return next((reason for reason in REASONS if reason in message), "invalid")


def folder_with(files: dict[str, str], name: str = "rye") -> Path:
    folder = Path(tempfile.mkdtemp()) / name
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        if not path.endswith("/"):
            (folder / path).write_bytes(text.encode("latin1"))
    return folder


def unpacked(files: dict[str, str]) -> Path:
    if any(path.anchor or ".." in path.parts for path in map(PureWindowsPath, files)):
        raise ValueError("Dangerous zip entry")
    if "SKILL.md" not in files:
        raise FileNotFoundError("SKILL.md not found")
    name = yaml.safe_load(files["SKILL.md"].split("---")[1]).get("name")
    if not name:
        raise ValueError("SKILL.md must contain 'name'")
    if not isinstance(name, str) or name == ".." or Path(name).name != name:
        raise ValueError("Invalid skill name")
    return folder_with(files, name)


def shown(files: Mapping[str, str | bytes]) -> dict[str, object]:
    return {name: data if isinstance(data, str) else list(data) for name, data in files.items()}


def summary_of(load: Callable[[], Skill]) -> dict[str, object]:
    try:
        skill = load()
    except (OSError, ValueError) as error:
        return {"refused": reason_in(str(error))}
    fields = {"name", "description", "license", "compatibility", "metadata"}
    about = skill.frontmatter.model_dump(include=fields)
    return {
        "about": {**about, "tools": skill.frontmatter.allowed_tools},
        "instructions": skill.instructions,
        "references": shown(skill.resources.references),
        "assets": shown(skill.resources.assets),
        "scripts": {name: each.model_dump() for name, each in skill.resources.scripts.items()},
    }


def read_folder(files: dict[str, str]) -> dict[str, object]:
    """Reads the skill in a folder named rye."""
    return summary_of(lambda: load_skill_from_dir(folder_with(files)))


def read_zip(files: dict[str, str]) -> dict[str, object]:
    """Reads the skill in an archive."""
    return summary_of(lambda: load_skill_from_dir(unpacked(files)))


def check_folder(files: dict[str, str]) -> dict[str, object]:
    """Lists what is wrong with the skill in a folder named rye."""
    try:
        skill = load_skill_from_dir(folder_with(files))
    except (OSError, ValueError) as error:
        return {"problems": [reason_in(str(error))]}
    return {"problems": ["Unknown frontmatter fields"] if skill.frontmatter.model_extra else []}


def find_skills(files: dict[str, str]) -> dict[str, object]:
    """Names the skills in a folder."""
    return {"names": sorted(list_skills_in_dir(folder_with(files)))}


root_agent = LlmAgent(
    name="baker",
    model="gemini-2.5-flash",
    instruction="Keep the recipes in order.",
    tools=[read_folder, read_zip, check_folder, find_skills],
)
