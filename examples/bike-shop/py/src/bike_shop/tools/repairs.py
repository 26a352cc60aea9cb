"""The workshop's calendar."""

import uuid
from datetime import datetime, timezone
from typing import Any, Literal

from google.adk.tools import ToolContext

from bike_shop import backend

Service = Literal["flat_tire", "brakes", "tune_up"]

MINUTES: dict[Service, int] = {"flat_tire": 20, "brakes": 45, "tune_up": 90}


async def list_repair_slots(service: Service, day: str) -> dict[str, Any]:
    """Lists the workshop's free slots on one day.

    Args:
        service: The work that the bike needs.
        day: The day, as YYYY-MM-DD.
    """
    try:
        found = await backend.get("/slots", day=day, minutes=MINUTES[service])
    except backend.BackendError as error:
        return error.as_result()
    return {"status": "ok", "slots": found["slots"]}


async def book_repair(
    service: Service, slot_id: str, customer_name: str, tool_context: ToolContext
) -> dict[str, Any]:
    """Books a free slot in the workshop.

    Args:
        service: The work that the bike needs.
        slot_id: The id of a free slot.
        customer_name: The name of the bike's owner.
    """
    # The backend takes the id from its caller, so that a request sent twice books only once.
    booking_id = str(uuid.uuid4())
    booking = {
        "booking_id": booking_id,
        "service": service,
        "slot_id": slot_id,
        "customer_name": customer_name,
        "created_at": datetime.now(timezone.utc).isoformat(),
    }
    try:
        booked = await backend.post("/bookings", booking)
    except backend.BackendError as error:
        return error.as_result()

    tool_context.state["bookings"] = [*tool_context.state.get("bookings", []), booking_id]
    return {
        "status": "ok",
        "booking_id": booking_id,
        "summary": f"Booking {booking_id}: {MINUTES[service]} minutes on stand {booked['stand']}.",
    }


async def cancel_repair(booking_id: str, reason: str, tool_context: ToolContext) -> dict[str, Any]:
    """Cancels a repair that was booked in this conversation.

    Args:
        booking_id: The id that the booking returned.
        reason: Why the customer is cancelling.
    """
    bookings = tool_context.state.get("bookings", [])
    if booking_id not in bookings:
        return {"status": "error", "message": "No such booking was made in this conversation."}
    try:
        await backend.post(f"/bookings/{backend.segment(booking_id)}/cancel", {"reason": reason})
    except backend.BackendError as error:
        return error.as_result()

    tool_context.state["bookings"] = [other for other in bookings if other != booking_id]
    return {"status": "ok", "cancelled": booking_id}
