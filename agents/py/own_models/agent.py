from collections.abc import AsyncGenerator
from typing import Any, Literal

from google.adk.agents import LlmAgent
from google.adk.models import BaseLlm, LLMRegistry, LlmRequest, LlmResponse
from google.genai import types


class OutageError(Exception):
    pass


class Parrot(BaseLlm):
    """Its name says how it behaves: `down…` fails at once, and `cut…` after its first response."""

    @classmethod
    def supported_models(cls) -> list[str]:
        return ["parrot-.*", r"(?i)macaw-\d+"]

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        if self.model.startswith("down"):
            raise OutageError(self.model)
        yield LlmResponse(
            content=types.ModelContent(f"{self.model} streams" if stream else self.model)
        )
        if self.model.startswith("cut"):
            raise OutageError(self.model)


class Raven(Parrot):
    @classmethod
    def supported_models(cls) -> list[str]:
        return ["parrot-.*"]


def register(kind: Literal["Parrot", "Raven"]) -> dict[str, str]:
    """Registers a kind of model."""
    LLMRegistry.register({"Parrot": Parrot, "Raven": Raven}[kind])
    return {"registered": kind}


def kind_of(name: str) -> str:
    try:
        return LLMRegistry.resolve(name).__name__
    except ValueError:
        return "unknown"


def resolve(names: list[str]) -> dict[str, str]:
    """Says which kind of model serves each name."""
    return {name: kind_of(name) for name in names}


def resolve_others(first: int, count: int) -> dict[str, str]:
    """Builds a model for each of a range of numbered names."""
    built = [LLMRegistry.new_llm(f"macaw-{first + index}") for index in range(count)]
    return {"last": built[-1].model}


# adk-python's FallbackModel takes no router, so the routing is written out.
async def route(names: list[str], picks: list[str], label: str) -> dict[str, Any]:
    """Asks models in the order of the picks."""
    said: list[str | None] = []
    failures: list[str] = []
    tried: list[str] = []
    outcome = "no pick"
    for pick in picks:
        if pick in tried:
            break
        if pick not in names:
            outcome = "no such model"
            break
        tried.append(pick)
        try:
            async for response in Parrot(model=pick).generate_content_async(LlmRequest(), True):
                said.extend(
                    part.text for part in (response.content and response.content.parts) or []
                )
        except OutageError as error:
            outcome = f"{error} failed"
            if said:
                break
            failures.append(f"{error} of {' '.join(tried)}")
        else:
            outcome = "answered"
            break
    listed = ", ".join(f"{name} ({name})" for name in names)
    return {
        "name": label or f"RoutedLlm[{listed}]",
        "said": said,
        "failures": failures,
        "outcome": outcome,
    }


root_agent = LlmAgent(
    name="dispatcher",
    model="gemini-2.5-flash",
    instruction="Pick the models.",
    tools=[register, resolve, resolve_others, route],
)
