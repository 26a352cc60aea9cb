"""Programs that a machine may lack are replaced by one that prints how it was called.

adk-python's local executor takes only Python, without files or arguments, so this twin starts the
programs itself.
"""

import base64
import os
import signal
import subprocess
import tempfile
from pathlib import Path

from google.adk.agents import LlmAgent

PROGRAMS = Path(tempfile.mkdtemp())
for stand_in in [PROGRAMS / "pwsh", PROGRAMS / "cmd.exe", PROGRAMS / "other"]:
    stand_in.write_text('#!/bin/sh\nfor word in "$0" "$@"; do basename -- "$word"; done')
    stand_in.chmod(0o755)
os.environ["PATH"] = f"{PROGRAMS}:{os.environ['PATH']}"

LANGUAGES = {
    "javascript": ("node", "script.js"),
    "python": ("python3", "script.py"),
    "shell": ("bash", "script.sh"),
    "powershell": ("pwsh", "script.ps1"),
    "cmd": ("cmd.exe", "script.bat"),
}
FLAGS = {
    "pwsh": ["-NoLogo", "-NoProfile", "-ExecutionPolicy", "Bypass", "-File"],
    "cmd.exe": ["/D", "/c"],
}


def outputs_of(command: list[str], folder: Path) -> dict[str, str]:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=30)
    except FileNotFoundError:
        return {"stdout": "", "stderr": f"Process error: spawn {command[0]} ENOENT\n"}
    stderr = done.stderr
    if -done.returncode in (signal.SIGKILL, signal.SIGTERM):
        stderr += "\nCode execution timed out after 30 seconds."
    elif done.returncode > 0 and not stderr:
        stderr = f"Exit code {done.returncode}"
    return {"stdout": done.stdout, "stderr": stderr}


def output_file(path: Path, folder: Path) -> dict[str, str]:
    is_text = path.suffix.lower() == ".txt"
    return {
        "name": str(path.relative_to(folder)),
        "content": path.read_text() if is_text else base64.b64encode(path.read_bytes()).decode(),
        "contentEncoding": "utf-8" if is_text else "base64",
        "mimeType": "text/plain" if is_text else "application/octet-stream",
    }


def run_code(
    language: str,
    code: str = "",
    program: str = "",
    args: list[str] = [],  # noqa: B006
    files: list[str] = [],  # noqa: B006
) -> dict[str, object]:
    """Runs code."""
    if language not in LANGUAGES:
        return {"stdout": "", "stderr": f"Unsupported language: {language}", "outputFiles": []}
    usual, name = LANGUAGES[language]
    program = program or usual
    with tempfile.TemporaryDirectory() as directory:
        folder = Path(directory)
        script = folder / ("script.ps1" if program == "pwsh" else name)
        given = {script: code} | {folder / file: "Clay" for file in files}
        for path, text in given.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        outputs = outputs_of([program, *FLAGS.get(program, []), str(script), *args], folder)
        made = [path for path in sorted(folder.rglob("*")) if path.is_file() and path not in given]
        return {**outputs, "outputFiles": [output_file(path, folder) for path in made]}


root_agent = LlmAgent(
    name="surveyor",
    model="gemini-2.5-flash",
    instruction="Measure fields with code.",
    tools=[run_code],
)
