"""Puts the same rows to artifact services in memory and on files, which a row can damage."""

import json
import shutil
import tempfile
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.artifacts import BaseArtifactService, FileArtifactService, InMemoryArtifactService
from google.adk.artifacts.base_artifact_service import ArtifactVersion
from google.genai import types

Row = dict[str, Any]


async def answer_each(rows: Row, answer: Callable[[Row], Awaitable[object]]) -> Row:
    """Of a refusal, gives only which of the row's `mentions` the message holds."""
    answers: Row = {}
    for label, row in rows.items():
        try:
            result = await answer(row)
            answers[label] = "nothing" if result is None else result
        except TypeError:
            answers[label] = "crashed"
        except Exception as error:
            answers[label] = {"refused": [w for w in row.get("mentions", []) if w in str(error)]}
    return answers


@cache
def folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="shelves-"))


async def answer(service: BaseArtifactService, row: Row) -> object:
    # An invocation is given the runner's own service here, so `scoped` changes nothing.
    key = {
        "app_name": row.get("app", "museum"),
        "user_id": row.get("user", "kim"),
        "session_id": row.get("session", "monday"),
    }
    file = {**key, "filename": row.get("name", "").replace("$FOLDER", str(folder()))}

    def shown(record: ArtifactVersion) -> Row:
        rest = {
            "type": record.mime_type or "none",
            "address": record.canonical_uri.split("/users/")[-1],
        }
        return {
            "version": record.version,
            "custom": record.custom_metadata,
            **(rest if row.get("full") else {}),
        }

    match row["do"]:
        case "save":
            given = types.Part.model_validate_json(json.dumps(row.get("part", {})))
            return await service.save_artifact(
                **file, artifact=given, custom_metadata=row.get("custom")
            )
        case "load":
            part = await service.load_artifact(**file, version=row.get("version"))
            return part and part.model_dump(mode="json", by_alias=True, exclude_none=True)
        case "names":
            return await service.list_artifact_keys(**key)
        case "delete":
            await service.delete_artifact(**file)
        case "versions":
            return await service.list_versions(**file)
        case "records":
            return [shown(each) for each in await service.list_artifact_versions(**file)]
        case "record":
            record = await service.get_artifact_version(**file, version=row.get("version"))
            return record and shown(record)
    return None


async def tamper(chore: Row) -> None:
    root = folder() / "first"
    if chore["do"] == "copy":
        shutil.copytree(root, folder() / "copy")
        return
    path = next(root.rglob(chore["at"])) / chore.get("below", "")
    if chore["do"] == "write":
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(chore.get("text", ""))
    elif path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()


memory = InMemoryArtifactService()


def files(row: Row) -> FileArtifactService:
    return FileArtifactService(folder() / ("copy" if row.get("copy") else "first"))


async def in_memory(rows: dict[str, Any]) -> Row:
    """Uses a service in memory."""
    return await answer_each(rows, lambda row: answer(memory, row))


async def on_files(rows: dict[str, Any]) -> Row:
    """Uses a service on files."""
    return await answer_each(rows, lambda row: answer(files(row), row))


async def by_hand(rows: dict[str, Any]) -> Row:
    """Changes the service's files."""
    return await answer_each(rows, tamper)


def clear_away(callback_context: CallbackContext) -> None:
    shutil.rmtree(folder(), ignore_errors=True)


root_agent = LlmAgent(
    name="curator",
    model="gemini-2.5-flash",
    instruction="Keep the shelves.",
    tools=[in_memory, on_files, by_hand],
    after_agent_callback=clear_away,
)
