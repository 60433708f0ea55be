import type { Deps } from '../../../src/platform/deps';
import { drawCards, hireCarer } from '../cards';
import type { TestVisitor } from '../visitor';

/** An admin prints a card for someone with no address, who passes a module and stays signed in. */
export async function trainByCard(
  server: { deps: Deps; url: string },
  admin: TestVisitor,
  organisationId: string,
) {
  const memberIds = [await hireCarer(server, organisationId)];
  const { cards, issue } = await drawCards(server.url, admin, { memberIds });
  await issue();
  await (await cards[0]!.signedIn()).learner.inModule('introduction').pass();
}
