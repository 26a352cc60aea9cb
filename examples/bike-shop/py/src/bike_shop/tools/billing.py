"""Past orders and refunds."""

from datetime import datetime, timezone
from typing import Any

from google.adk.tools import ToolContext

from bike_shop import backend
from bike_shop.settings import settings


async def get_order(order_id: str) -> dict[str, Any]:
    """Looks up an order and what was paid for it.

    Args:
        order_id: The order's id, from the receipt.
    """
    try:
        order = await backend.get(f"/orders/{backend.segment(order_id)}", include="payments")
    except backend.BackendError as error:
        return error.as_result()
    return {"status": "ok", "order": order}


async def refund_order(
    order_id: str, amount: float, reason: str, tool_context: ToolContext
) -> dict[str, Any]:
    """Pays back all or part of an order.

    Args:
        order_id: The order's id, from the receipt.
        amount: How much to pay back, in the shop's currency, such as 12.50.
        reason: Why the customer gets the money back.
    """
    # Rounded, since 19.99 * 100 falls just short of 1999 in floating point.
    amount_cents = round(amount * 100)
    if amount_cents <= 0:
        return {"status": "error", "message": "The amount must be more than zero."}
    try:
        refund = await backend.post(
            "/refunds",
            {
                "order_id": order_id,
                "amount_cents": amount_cents,
                "currency": settings.currency,
                "reason": reason,
                "requested_at": datetime.now(timezone.utc).isoformat(),
            },
        )
    except backend.BackendError as error:
        return error.as_result()

    tool_context.state["last_refund_id"] = refund["refund_id"]
    return {"status": "ok", "refund_id": refund["refund_id"], "refunded_cents": amount_cents}
