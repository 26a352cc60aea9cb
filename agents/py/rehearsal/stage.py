import asyncio
import re
from collections.abc import AsyncGenerator
from typing import Any

from google.adk.models import BaseLlm, LlmRequest, LlmResponse
from pydantic import InstanceOf

from .lines import Values, content_line, content_of, quoted


class Stage:
    """What happened in one scene."""

    def __init__(self, abort_at: str | None) -> None:
        self.log: list[str] = []
        self.after_abort: list[str] = []
        self.histories: list[list[str]] = []
        self.prompts: list[Values] = []
        self.settings: list[Values] = []
        self.abort = asyncio.Event()
        self.abort_at = abort_at

    def note(self, line: str) -> None:
        self.log.append(line)
        if self.abort.is_set():
            self.after_abort.append(line.split()[0])
        if self.abort_at and line.startswith(self.abort_at):
            self.abort.set()


class StandIn(BaseLlm):
    stage: InstanceOf[Stage]
    # Each is a message, the raw responses to one request, or a failure.
    replies: list[Any]

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        config = llm_request.config
        instruction = str(config.system_instruction or "")
        self.stage.histories.append([content_line(each) for each in llm_request.contents])
        self.stage.prompts.append(
            {
                "words": quoted(instruction),
                "named": "Your internal name" in instruction,
                "targets": sorted(re.findall(r"Agent name: (\w+)", instruction)),
                "tools": sorted(llm_request.tools_dict),
                "schema": bool(config.response_schema),
            }
        )
        live = llm_request.live_connect_config.model_dump(
            mode="json", by_alias=True, exclude_none=True
        )
        self.stage.settings.append(
            {"model": llm_request.model, "stream": stream, "labels": config.labels, "live": live}
        )
        self.stage.note(f"{self.model} asked")
        reply = self.replies.pop(0) if self.replies else "Done."
        if isinstance(reply, dict) and "fail" in reply:
            raise RuntimeError(reply["fail"])
        if isinstance(reply, dict) and "responses" in reply:
            for response in reply["responses"]:
                yield LlmResponse.model_validate(response)
        else:
            yield LlmResponse(content=content_of("model", reply))
