import type { StripeAccess } from '../../../billing/subscriptions/stripe';
import { readSettings, type Settings } from '../../../platform/config/settings';
import { StartupError } from '../../../platform/config/startup-error';
import { databaseFileOf } from '../../../platform/files/location';
import { checkAddress } from './address';
import { checkClock } from './clock';
import { checkFile, checkRemote } from './database';
import { fault, warning, type Finding, type TopicFinding } from './finding';
import { checkBackups, checkDisk } from './folder';
import { checkMail } from './mail';
import { checkSettings } from './settings';
import { checkStripe } from './stripe';

const REMOTE_BACKUPS = warning(
  'CyberShield neither backs up a remote database nor checks its file.',
  "Use the database server's own backups, and take one before each upgrade.",
);

const about = (topic: string, findings: Finding[] = []): TopicFinding[] =>
  findings.map((finding) => ({ ...finding, topic }));

/** Each line of the message is a setting's name and its fix. */
const badSettings = ({ message }: StartupError): Finding[] =>
  message.split('\n').map((line) => {
    const [name, ...fix] = line.split(': ');
    return fault(`${name} is missing or wrong, so nothing else was checked.`, fix.join(': '));
  });

/** Checks an installation and changes nothing in it. `stripeAt` is only for the stand-in. */
export async function diagnose(
  variables: Record<string, string | undefined>,
  migrationsFolder: string,
  stripeAt?: StripeAccess['address'],
): Promise<TopicFinding[]> {
  let settings: Settings;
  try {
    settings = readSettings(variables);
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    return about('Settings', badSettings(error));
  }

  // Reading a large file blocks the event loop, and would make the other machines seem slow.
  const file = databaseFileOf(settings.databaseUrl);
  const records = await (file
    ? checkFile(file, settings, migrationsFolder)
    : checkRemote(settings, migrationsFolder));
  const [mail, stripe, address] = await Promise.all([
    checkMail(settings),
    checkStripe(settings.stripe && { ...settings.stripe, address: stripeAt }, settings.baseUrl),
    checkAddress(settings),
  ]);
  const clocks = [address.clock, stripe.clock].filter((each) => each !== undefined);
  return [
    ...about('Settings', checkSettings(settings)),
    ...about('Database', records.database),
    ...about('Migrations', records.migrations),
    ...about('Secret key', records.secretKey),
    ...about('Disk', file ? checkDisk(file) : []),
    ...about('Backups', file ? await checkBackups(file) : [REMOTE_BACKUPS]),
    ...about('Mail', [...mail, ...(records.deliveries ?? [])]),
    ...about('Stripe', stripe.findings),
    ...about('Public address', address.findings),
    ...about('Clock', checkClock(clocks, records)),
  ];
}
