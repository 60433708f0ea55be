import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readSettings } from '../../platform/config/settings';
import { BASICS, testLearner } from '../../../test/support/api';
import { runCli, startProcess } from '../../../test/support/process';
import { startServer } from '../../../test/support/server';
import { smtpListener } from '../../../test/support/smtp';
import { totpCode } from '../../../test/support/visitor';
import { restore } from './restore';
import { column, MIGRATIONS, newInstallation } from '../../../test/support/releases/folders';
import { signInWith } from '../../../test/support/releases/sign-up';

it('restores a backup taken under load into an empty folder, where MFA and certificates work', async () => {
  const live = await startServer();
  const smtp = await smtpListener();
  await smtp.open();
  onTestFinished(async () => void (await Promise.all([live.stop(), smtp.close()])));
  const org = await live.organisation(1000);
  const admin = await org.account({ role: 'admin' });
  const graduate = org.learner({ name: 'Siân Hughes' });
  await graduate.passCourse(BASICS);
  const [certificate] = (await graduate.client.listCertificates()).certificates;

  let passes = 0;
  let isBusy = true;
  const load = Array.from({ length: 2 }, async () => {
    for (; isBusy && passes < 900; passes++) await org.learner().inModule('introduction').pass();
  });
  await expect.poll(() => passes, { timeout: 30_000 }).toBeGreaterThan(0);
  const acknowledged = passes;
  const { path, env: other } = newInstallation({ SMTP_URL: smtp.url });
  const backup = join(path, 'under-load.db');
  const taken = await runCli({ ...other, DATA_DIR: live.dataDir }, 'backup', backup);
  isBusy = false;
  await Promise.all(load);
  expect(taken).toMatchObject({ ok: true });
  expect(passes).toBeGreaterThan(acknowledged);

  const env = { ...other, DATA_DIR: join(path, 'empty') };
  expect(await runCli(env, 'restore', backup)).toMatchObject({ ok: true });
  // A pass writes to both tables in one commit, so a torn copy would have them differ.
  const [records, events] = await column(
    join(env.DATA_DIR, 'cybershield.db'),
    `select count(*) from module_records where completed_at is not null union all
     select count(*) from audit_events where type = 'module.completed'`,
  );
  expect(records).toBe(events);
  expect(records).toBeGreaterThanOrEqual(acknowledged + 6);

  const { url, stop } = await startProcess(env);
  onTestFinished(async () => void (await stop('SIGKILL')));
  const code = totpCode(admin.totpSecret, Date.now());
  const browser = await signInWith(url, { ...admin, recoveryCodes: [] }, code);
  expect(await browser.session()).toMatchObject({ role: 'admin', pending: null });
  const page = await fetch(url + new URL(certificate!.verifyUrl).pathname);
  expect([page.status, await page.text()]).toEqual([200, expect.stringContaining('Siân Hughes')]);
  await testLearner(url, org.key.secret).inModule('introduction').pass();

  await expect(restore(readSettings(env), MIGRATIONS, backup)).rejects.toThrow('Stop it first');
  const rekeyed = { ...env, BASE_URL: url, SECRET_KEY: 'another-key-of-32-characters-or-more' };
  expect(await runCli(rekeyed, 'doctor')).toEqual({
    ok: false,
    output: expect.stringMatching(/FAULT +Secret key/),
  });
}, 120_000);
