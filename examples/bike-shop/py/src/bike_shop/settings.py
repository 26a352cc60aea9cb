"""Settings, read once from the environment."""

import os
from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    shop_name: str
    api_url: str
    currency: str
    model: str = "gemini-2.5-flash"
    timeout_seconds: float = 10.0


settings = Settings(
    shop_name=os.getenv("SHOP_NAME", "the bike shop"),
    api_url=os.getenv("SHOP_API", "http://127.0.0.1:8080"),
    currency=os.getenv("SHOP_CURRENCY", "USD"),
)
