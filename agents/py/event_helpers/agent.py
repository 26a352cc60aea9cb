"""Where adk-python has no helper, the event is read by hand."""

from collections.abc import Iterator
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.events import Event
from google.genai import types
from pydantic import BaseModel

Values = dict[str, Any]
STEPS = [
    ("function_call", "tool_call", "call"),
    ("function_response", "tool_result", "result"),
    ("executable_code", "call_code", "code"),
    ("code_execution_result", "code_result", "result"),
]


def event_of(fields: Values) -> Event:
    return Event.model_validate({"author": "clerk", **fields})


def parts_of(event: Event) -> list[types.Part]:
    return (event.content.parts if event.content else None) or []


def dumped(model: BaseModel | None) -> Values:
    return model.model_dump(mode="json", by_alias=True, exclude_unset=True) if model else {}


def steps_of(event: Event) -> Iterator[Values]:
    if event.error_code:
        yield {"type": "error", "error": event.error_message or event.error_code}
        return
    for part in parts_of(event):
        for field, kind, key in STEPS:
            if value := dumped(getattr(part, field)):
                yield {"type": kind, key: value}
        if part.text:
            yield {"type": "thought" if part.thought else "content", "content": part.text}
    if asked := event.actions.requested_tool_confirmations:
        confirmations = {call_id: dumped(each) for call_id, each in asked.items()}
        yield {"type": "tool_confirmation", "confirmations": confirmations}
    if event.is_final_response():
        yield {"type": "finished"}


def text_or_none(value: object) -> str | None:
    return value if isinstance(value, str) and value.strip() else None


def details_of(name: str | None, args: Values) -> Values | None:
    match name:
        case "adk_request_input":
            return {
                "kind": "input",
                "message": text_or_none(args.get("message")),
                "payload": args.get("payload"),
                "responseSchema": args.get("response_schema"),
            }
        case "adk_request_credential":
            return {
                "kind": "credential",
                "message": text_or_none(args.get("message")),
                "authConfig": args.get("auth_config"),
            }
        case "adk_request_confirmation":
            confirmation = args.get("toolConfirmation", {})
            return {
                "kind": "confirmation",
                "message": text_or_none(confirmation.get("hint")),
                "payload": confirmation.get("payload"),
                "toolName": args.get("originalFunctionCall", {}).get("name"),
            }
    return None


def requests_of(event: Event) -> Iterator[Values]:
    for call in event.get_function_calls():
        args = call.args or {}
        interrupt_id = call.id or args.get("interruptId") or args.get("function_call_id")
        if interrupt_id and (details := details_of(call.name, args)):
            origin = {
                "interruptId": interrupt_id,
                "functionCallName": call.name,
                "author": event.author,
            }
            yield origin | {key: value for key, value in details.items() if value is not None}


def read_event(title: str, event: Values) -> Values:
    """Says what a client can read from one event."""
    read = event_of(event)
    content = read.content
    spoken = [part for part in parts_of(read) if not part.thought]
    requests = list(requests_of(read))
    facts = {
        "final": read.is_final_response(),
        "calls": read.get_function_calls(),
        "results": read.get_function_responses(),
        "endsOnCodeResult": read.has_trailing_code_execution_result(),
        "thoughts": len(spoken) < len(parts_of(read)),
        "needsInput": requests,
    }
    return {
        title: {
            "facts": [fact for fact, holds in facts.items() if holds],
            "text": "".join(part.text or "" for part in spoken),
            "pruned": content and [content.role, None if content.parts is None else len(spoken)],
            "steps": list(steps_of(read)),
            "requests": requests,
            "confirmations": [
                call.id
                for call in read.get_function_calls()
                if call.name == "adk_request_confirmation"
            ],
        }
    }


def holder_of(events: list[Event], call_id: str | None) -> str | None:
    holders = [
        event.id for event in events for call in event.get_function_calls() if call.id == call_id
    ]
    return holders[-1] if call_id and holders else None


def read_history(title: str, events: list[Values]) -> Values:
    """Finds the open requests and the calls among events."""
    history = [event_of({"id": f"e{index}", **fields}) for index, fields in enumerate(events)]
    answered = {result.id for event in history for result in event.get_function_responses()}
    asked = dict.fromkeys(each["interruptId"] for event in history for each in requests_of(event))
    last = history[-1].get_function_responses() if history else []
    return {
        title: {
            "pending": [each for each in asked if each not in answered],
            "answeredLast": holder_of(history[:-1], last[0].id) if last else None,
            "firstCallIn": holder_of(history, "c1"),
        }
    }


root_agent = LlmAgent(
    name="reader",
    model="gemini-2.5-flash",
    instruction="Read the events.",
    tools=[read_event, read_history],
)
