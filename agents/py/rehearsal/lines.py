import json
import re
from typing import Any

from google.adk.events import Event
from google.genai import types

Values = dict[str, Any]
# Text, a call, a result or a raw part.
Said = str | Values
# What a plugin stamps on an event that takes the place of another.
FORGED: Values = {"id": "forged", "timestamp": 5}


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def part_of(said: Said) -> types.Part:
    if isinstance(said, str):
        return types.Part(text=said)
    if "call" in said:
        call = types.FunctionCall(name=said["call"], id=said.get("id"), args=said.get("args", {}))
        return types.Part(function_call=call)
    if "result" in said:
        result = types.FunctionResponse(
            name=said["result"], id=said.get("id"), response=said.get("response", {})
        )
        return types.Part(function_response=result)
    return types.Part.model_validate(said)


def content_of(role: str, said: Said | list[Said]) -> types.Content:
    parts = said if isinstance(said, list) else [said]
    return types.Content(role=role, parts=[part_of(each) for each in parts])


def quoted(text: str) -> list[str]:
    """A scene's own words stand in guillemets wherever a framework wraps them in its own."""
    return re.findall("«.*?»", text, re.DOTALL)


def label(call_id: str | None) -> str:
    return f"#{'auto' if call_id.startswith('adk-') else call_id}" if call_id else ""


def part_line(part: types.Part) -> str:
    if call := part.function_call:
        return f"call {call.name}{label(call.id)}"
    if result := part.function_response:
        return f"result {result.name}{label(result.id)} {as_json(result.response)}"
    if part.inline_data:
        return str(part.inline_data.mime_type)
    return f"{'thought ' if part.thought else ''}{part.text}"


def content_line(content: types.Content | None) -> str:
    if not content:
        return "nothing"
    lines = [part_line(part) for part in content.parts or []]
    if lines and lines[0].startswith("For context:"):
        lines = [f"relayed {''.join(quoted(line))}" for line in lines[1:]]
    return f"{content.role or 'nobody'}: {' + '.join(lines)}"


def event_line(event: Event) -> str:
    actions = event.actions
    branch = f"@{event.branch}" if event.branch else ""
    facts = [
        f"{event.author}{branch} as {content_line(event.content)}",
        *(f"{key}={as_json(value)}" for key, value in actions.state_delta.items()),
        *(f"{name} v{version}" for name, version in actions.artifact_delta.items()),
        actions.transfer_to_agent and f"to {actions.transfer_to_agent}",
        actions.escalate and "escalates",
        actions.skip_summarization and "unsummarised",
        event.long_running_tool_ids and f"{len(event.long_running_tool_ids)} pending",
        (event.id == FORGED["id"] or event.timestamp == FORGED["timestamp"]) and "restamped",
        event.partial and "partial",
        event.interrupted and "interrupted",
        event.error_code and f"error {event.error_code}",
    ]
    return "; ".join(str(fact) for fact in facts if fact)
