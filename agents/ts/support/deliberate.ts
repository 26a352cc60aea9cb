/** Tells a refusal from a crash, without looking at how it is worded. */
export const isDeliberate = (error: unknown): boolean =>
  !(error instanceof TypeError) && !/\bundefined\b/.test(String(error));
