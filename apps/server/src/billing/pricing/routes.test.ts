import { expect, it } from 'vitest';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const quote = (query: string) => fetch(`${server.url}/api/v1/pricing/quote?${query}`);

it('quotes anyone, and names a larger order that costs less', async () => {
  expect(await (await quote('seats=48&cycle=twoyear')).json()).toEqual({
    seats: 48,
    cycle: 'twoyear',
    currency: 'GBP',
    years: 2,
    ratePence: 3299,
    discountPercent: 20,
    discountPence: 63_341,
    totalPence: 253_363,
    monthlyPence: 10_557,
    cheaper: { seats: 51, totalPence: 244_718 },
  });
});

it('takes a yearly cycle unless told, and no price from the caller', async () => {
  const reply = await quote('seats=10000&totalPence=1');
  expect(await reply.json()).toMatchObject({ cycle: 'yearly', totalPence: 14_990_000 });
});

const SEATS = ['', '0', '-1', '2.5', '10001', '1e2', '0x10', 'ten', '%205', 'Infinity'];

it.each(['cycle=yearly', ...SEATS.map((seats) => `seats=${seats}`)])(
  'refuses %s, and states the limits',
  async (query) => {
    const reply = await quote(query);
    expect(reply.status).toBe(400);
    expect((await reply.json()).error.message).toContain(
      'seats: Use a whole number from 1 to 10000',
    );
  },
);

it('refuses an unknown cycle, and names the real ones', async () => {
  const { error } = await (await quote('seats=5&cycle=monthly')).json();
  expect(error).toMatchObject({
    code: 'INVALID_REQUEST',
    message: 'cycle: Use yearly or twoyear.',
  });
});
