import type { Json } from '../core/json.ts';
import { asText, canonical, fromPointer, leavesOf } from '../core/json.ts';
import type { Pin } from '../core/known-entry.ts';
import { PIN_SIDES } from '../core/known-entry.ts';

/**
 * Whether a pin's values still occur, but within differences that a recogniser now accounts for. A release of the
 * harness that recognises more must not make a suite's pins stale. `showings` are those differences, written as pins.
 */
export function isAbsorbed(pin: Pin, showings: Pin[]): boolean {
  const turnOf = ({ path }: Pin) => /^\/turns\/\d+/.exec(path)?.[0];
  const near = showings.filter((each) => turnOf(each) === turnOf(pin));
  const name = (fromPointer(pin.path).at(-1) ?? '').replace(/#\d+$/, '');
  const sides = PIN_SIDES.filter((side) => pin[side] !== undefined);
  return (
    sides.length > 0 &&
    near.some((each) => canonical(each).includes(name)) &&
    sides.every((side) => {
      const found = near.flatMap((each) => leavesOf(each[side]));
      const occurs = (leaf: Json) =>
        found.some((each) => each === leaf || (asText(leaf) && asText(each).includes(asText(leaf))));
      return leavesOf(pin[side]).length > 0 && leavesOf(pin[side]).every(occurs);
    })
  );
}
