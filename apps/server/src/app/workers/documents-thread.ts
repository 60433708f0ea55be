// Drawing a PDF or parsing a staff list takes long enough to hold up every learner.
import { serveRpc, lowerThreadPriority } from '../../platform/threads/serve-rpc';

/** Each loads its libraries when first used, since they are large. */
const later =
  <Args extends unknown[], Result>(load: () => Promise<(...args: Args) => Promise<Result>>) =>
  async (...args: Args) =>
    (await load())(...args);

const calls = {
  renderCertificate: later(
    async () => (await import('../../learning/certificates/pdf/render')).renderCertificate,
  ),
  renderOutline: later(
    async () => (await import('../../reporting/evidence/pdf/render')).renderOutline,
  ),
  renderCards: later(async () => (await import('../../people/cards/pdf/render')).renderCards),
  readFile: later(async () => (await import('../../admin/imports/file/read-file')).readFile),
};

lowerThreadPriority();
serveRpc(calls);
