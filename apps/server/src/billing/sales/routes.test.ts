import { expect, it } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { changeOperator } from '../../people/operator/operations';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const account = await server.account({ role: 'quinl' });
const form = {
  name: 'Siân Ŵyn',
  email: 'sian@buyer.example',
  organisationName: '<b>Big</b> plc',
  seats: 20_000,
};
const ask = async (changed?: object) =>
  (await server.visitor().post('/quote-requests', { ...form, ...changed })).outcome;

it('stores a request, mails it to sales or else the quinls, and lists it until it is deleted', async () => {
  expect(await ask({ message: 'Two lines,\r\nplease' })).toBe('200');
  const [mail] = await server.mailTo(account.email);
  expect(mail!.html).toContain('&lt;b&gt;Big&lt;/b&gt; plc');
  await changeOperator(server.deps, OPERATOR, { salesEmail: 'sales@provider.example' });
  await ask({ organisationName: 'Second Ltd' });
  expect(await server.mailTo('sales@provider.example')).toMatchObject([
    { subject: 'Quote request: Second Ltd, 20000 users' },
  ]);

  const quinl = await account.signedIn();
  const { rows } = (await quinl.get('/provider/quote-requests?search=big')).body;
  expect(rows).toMatchObject([{ ...form, message: 'Two lines,\nplease' }]);
  await quinl.call('DELETE', `/provider/quote-requests/${rows[0].id}`);
  expect((await quinl.get('/provider/quote-requests')).body.total).toBe(1);
});

it('refuses a faulty form, a filled honeypot and a flood', async () => {
  expect([await ask({ seats: 1.5 }), await ask({ message: 'x'.repeat(1001) })]).toEqual(
    Array(2).fill('400 INVALID_REQUEST'),
  );
  expect([await ask({ website: 'x' }), await ask()]).toEqual([
    '400 SECURITY_CHECK_FAILED',
    '429 RATE_LIMITED',
  ]);
});
