export const config = {
  shopName: process.env.SHOP_NAME ?? 'the bike shop',
  apiUrl: process.env.SHOP_API ?? 'http://127.0.0.1:8080',
  currency: process.env.SHOP_CURRENCY ?? 'USD',
  model: 'gemini-2.5-flash',
  timeoutMs: 10_000,
} as const;
