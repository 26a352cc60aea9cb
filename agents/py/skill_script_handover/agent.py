"""Runs a skill's scripts and inline ones on an executor that only reports what it is handed.

adk-python has no inline scripts, and hands an executor nothing but Python code. This twin prepares
the language, the files and the arguments by hand.
"""

import base64
import json
import os
import tempfile
from pathlib import Path
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import BaseTool, ToolContext
from google.genai import types

FILES: dict[str, list[str]] = json.loads(os.environ["FILES"])
TEXT_TYPES = {
    ".js": "text/javascript",
    ".py": "text/x-python",
    ".md": "text/markdown",
    ".txt": "text/plain",
    ".html": "text/html",
    ".css": "text/css",
    ".json": "application/json",
    ".csv": "text/csv",
    ".svg": "image/svg+xml",
    ".xml": "application/xml",
    ".yaml": "text/yaml",
    ".yml": "text/yaml",
}
BINARY_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".pdf": "application/pdf",
}
STARTERS = {
    ".js": ("javascript", "require('./{}');"),
    ".ts": ("typescript", "require('ts-node/register');\nrequire('./{}');"),
    ".py": ("python", "import runpy\nrunpy.run_path('./{}', run_name='__main__')"),
    ".sh": ("shell", 'source ./{} "$@"'),
    ".ps1": ("powershell", "& .\\{} $args"),
    ".bat": ("cmd", "call .\\{} %*"),
    ".cmd": ("cmd", "call .\\{} %*"),
}
MADE = {"content": "UnllIQ==", "contentEncoding": "base64", "mimeType": "text/plain"}


class RefusalError(Exception):
    """Holds a code and a message."""


def input_file(name: str) -> dict[str, str]:
    ending = Path(name).suffix.lower()
    is_text = ending in TEXT_TYPES
    return {
        "name": f"scripts/{name}",
        "content": "Rye" if is_text else base64.b64encode(b"Rye").decode(),
        "contentEncoding": "utf-8" if is_text else "base64",
        "mimeType": (TEXT_TYPES | BINARY_TYPES).get(ending, "application/octet-stream"),
    }


def skill_input(args: dict[str, Any], failure: str) -> dict[str, object]:
    skill, path = args["skill_name"], args["script_path"]
    if skill not in FILES:
        raise RefusalError("SKILL_NOT_FOUND", f"Skill '{skill}' not found.")
    if Path(path).suffix.lower() not in STARTERS:
        raise RefusalError(
            "EXECUTION_ERROR", f"{failure}: Unsupported wrapper language: unspecified"
        )
    language, starter = STARTERS[Path(path).suffix.lower()]
    return {
        "code": starter.format(path.replace("/", "\\\\") if "\\" in starter else path),
        "language": language,
        "inputFiles": [input_file(name) for name in FILES[skill]],
        "args": args.get("args", {}),
    }


def inline_input(args: dict[str, Any], answer: str) -> dict[str, object]:
    if answer == "no":
        message = "Inline script execution was not confirmed and was rejected."
        raise RefusalError("CONFIRMATION_REJECTED", message)
    passed = {key: args[key] for key in ["language", "args"] if key in args}
    return {**passed, "code": args["script_content"], "inputFiles": []}


def write_new(directory: Path, name: str, failure: str) -> str:
    wanted = path = (directory / name).resolve()
    if not wanted.is_relative_to(directory):
        raise RefusalError("EXECUTION_ERROR", f"{failure}: Path traversal detected: {name}")
    number = 2
    while path.exists():
        path = wanted.with_stem(f"{wanted.stem}_{number}")
        number += 1
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(base64.b64decode(MADE["content"]))
    return str(path.relative_to(directory))


def run_script(
    args: dict[str, Any],
    owner: str = "toolset",
    answer: str = "",
    makes: list[str] = [],  # noqa: B006
    folder: str = "",
) -> dict[str, object]:
    """Runs a script of a skill, or an inline one."""
    report: dict[str, object] = dict.fromkeys(["problem", "handed", "asked"])
    report |= {"placed": False, "written": []}
    is_inline = "language" in args
    what = "inline script" if is_inline else f"script '{args['script_path']}'"
    failure = f"Failed to execute {what}"
    directory = Path(tempfile.mkdtemp()).resolve() / folder
    try:
        if owner not in ("toolset", "agent"):
            raise RefusalError("NO_CODE_EXECUTOR", "No code executor configured.")
        if is_inline and not answer:
            payload = {"language": args["language"], "scriptContent": args["script_content"]}
            return report | {
                "partial": "This tool call needs external confirmation before completion.",
                "asked": {"payload": payload, "shown": args["script_content"]},
            }
        handed = inline_input(args, answer) if is_inline else skill_input(args, failure)
        report["handed"] = {**handed, "agent": "helper"}
        names = [write_new(directory, name, failure) for name in makes]
    except RefusalError as refusal:
        return report | {"errorCode": refusal.args[0], "problem": refusal.args[1]}
    return report | {
        "stdout": "Done.",
        "stderr": "",
        "outputFiles": [{**MADE, "name": name} for name in names],
        "placed": True,
        "written": [(directory / name).read_text() for name in names],
    }


class InlineScriptTool(BaseTool):
    def _get_declaration(self) -> types.FunctionDeclaration:
        properties = {
            "script_content": {
                "type": "string",
                "description": "The content of the script to execute.",
            },
            "language": {
                "type": "string",
                "description": "The language/type of the script.",
                "enum": ["python", "javascript", "typescript", "shell", "powershell", "cmd"],
            },
            "args": {
                "anyOf": [{"type": "object"}, {"type": "array", "items": {"type": "string"}}],
                "description": "Optional arguments to pass to the script as key-value pairs"
                " or an array of strings.",
            },
        }
        schema = {
            "type": "object",
            "properties": properties,
            "required": ["script_content", "language"],
        }
        return types.FunctionDeclaration(
            name=self.name, description=self.description, parameters_json_schema=schema
        )

    async def run_async(self, *, args: dict[str, Any], tool_context: ToolContext) -> object:
        if not args.get("script_content"):
            return {"error": "Script content is required.", "errorCode": "MISSING_SCRIPT_CONTENT"}
        if not args.get("language"):
            return {"error": "Language is required.", "errorCode": "MISSING_LANGUAGE"}
        return {"error": "No code executor configured.", "errorCode": "NO_CODE_EXECUTOR"}


inline_script = InlineScriptTool(
    name="run_skill_inline_script",
    description="Executes an inline script provided directly in the request.",
)

root_agent = LlmAgent(
    name="baker",
    model="gemini-2.5-flash",
    instruction="Bake bread.",
    tools=[run_script, inline_script],
)
