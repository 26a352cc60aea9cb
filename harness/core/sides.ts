export const SIDES = ['reference', 'candidate'] as const;
export type Side = (typeof SIDES)[number];
export type Both<Value> = Record<Side, Value>;

export const opposite = (side: Side): Side => (side === 'reference' ? 'candidate' : 'reference');

export function both<Value>(make: (side: Side) => Value): Both<Value> {
  return { reference: make('reference'), candidate: make('candidate') };
}

/** Waits for both sides even when one fails, so that neither is left running. */
export async function bothAtOnce<Value>(make: (side: Side) => Promise<Value>): Promise<Both<Value>> {
  const pending = both(make);
  await Promise.allSettled([pending.reference, pending.candidate]);
  return { reference: await pending.reference, candidate: await pending.candidate };
}

export const LANGUAGES = ['py', 'js'] as const;
export type Language = (typeof LANGUAGES)[number];

export const PRODUCT_NAMES: Record<Language, string> = { py: 'adk-python', js: 'adk-js' };

export interface RuntimeVersion {
  runtime: Language;
  version: string;
}
