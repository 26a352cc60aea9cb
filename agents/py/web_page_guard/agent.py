"""adk-python's own tool needs packages that the pinned runtime lacks, so this guards by hand."""

import ipaddress
import os
from typing import Annotated
from urllib.parse import urlsplit

from google.adk.agents import LlmAgent
from pydantic import Field


def load_web_page(
    url: Annotated[str, Field(description="The URL to fetch and extract text from.")],
) -> str:
    """Fetches the content at the given URL and returns the readable text extracted from the
    page."""
    parts = urlsplit(url)
    host = parts.hostname or ""
    if parts.scheme in ("http", "https") and host != "localhost":
        address = ipaddress.ip_address(host)
        if (getattr(address, "ipv4_mapped", None) or address).is_global:
            raise NotImplementedError("This twin only refuses.")
    return f"Failed to fetch url: {url}"


def load_notice(host: str) -> dict[str, object]:
    """Loads the notice on this machine's board, under one of the machine's names."""
    board = urlsplit(f"{os.environ['BOARD']}/notice")
    url = f"http://{host}:{board.port}{board.path}"
    return {"text": load_web_page(url).replace(url, "the notice")}


root_agent = LlmAgent(
    name="reader",
    model="gemini-2.5-flash",
    instruction="Read pages.",
    tools=[load_notice, load_web_page],
)
