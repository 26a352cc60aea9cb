import crypto from 'node:crypto';
import { type Context, FunctionTool } from '@google/adk';
import { z } from 'zod';
import { failure, failureFrom, get, post } from '../backend.js';

const serviceSchema = z.enum(['flat_tire', 'brakes', 'tune_up']).describe('The work that the bike needs.');

const MINUTES: Record<z.infer<typeof serviceSchema>, number> = { flat_tire: 20, brakes: 45, tune_up: 90 };

const bookingsOf = (context?: Context) => context?.state.get<string[]>('bookings') ?? [];

export const listRepairSlots = new FunctionTool({
  name: 'list_repair_slots',
  description: "Lists the workshop's free slots on one day.",
  parameters: z.object({
    service: serviceSchema,
    day: z.string().describe('The day, as YYYY-MM-DD.'),
  }),
  execute: async ({ service, day }) => {
    try {
      const { slots } = await get<{ slots: unknown[] }>('/slots', { day, minutes: MINUTES[service] });
      return { status: 'ok', slots };
    } catch (error) {
      return failureFrom(error);
    }
  },
});

export const bookRepair = new FunctionTool({
  name: 'book_repair',
  description: 'Books a free slot in the workshop.',
  parameters: z.object({
    service: serviceSchema,
    slot_id: z.string().describe('The id of a free slot.'),
    customer_name: z.string().describe("The name of the bike's owner."),
  }),
  execute: async ({ service, slot_id, customer_name }, context) => {
    // The backend takes the id from its caller, so that a request sent twice books only once.
    const bookingId = crypto.randomUUID();
    try {
      const { stand } = await post<{ stand: number }>('/bookings', {
        booking_id: bookingId,
        service,
        slot_id,
        customer_name,
        created_at: new Date().toISOString(),
      });
      context?.state.set('bookings', [...bookingsOf(context), bookingId]);
      return {
        status: 'ok',
        booking_id: bookingId,
        summary: `Booking ${bookingId}: ${MINUTES[service]} minutes on stand ${stand}.`,
      };
    } catch (error) {
      return failureFrom(error);
    }
  },
});

export const cancelRepair = new FunctionTool({
  name: 'cancel_repair',
  description: 'Cancels a repair that was booked in this conversation.',
  parameters: z.object({
    booking_id: z.string().describe('The id that the booking returned.'),
    reason: z.string().describe('Why the customer is cancelling.'),
  }),
  execute: async ({ booking_id, reason }, context) => {
    const bookings = bookingsOf(context);
    if (!bookings.includes(booking_id)) return failure('No such booking was made in this conversation.');
    try {
      await post(`/bookings/${encodeURIComponent(booking_id)}/cancel`, { reason });
      const remaining = bookings.filter((other) => other !== booking_id);
      context?.state.set('bookings', remaining);
      return { status: 'ok', cancelled: booking_id };
    } catch (error) {
      return failureFrom(error);
    }
  },
});
