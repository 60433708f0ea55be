import { cardHolder, hireCarer, PIN } from '../../support/cards';
import { accepted } from '../../support/releases/sign-up';
import type { TestVisitor } from '../../support/visitor';
import type { Stage } from './stage';
import type { Tenant } from './tenant';

/** A card to sign in with, someone who has none, and a sheet that has yet to be issued. */
export async function cardValues({ shop }: Stage, tenant: Tenant, admin: TestVisitor) {
  const { organisationId, manager } = tenant;
  const beneath = { managerId: manager.member.id };
  const card = await cardHolder(shop, organisationId, beneath);
  await card.signedIn();
  const memberId = await hireCarer(shop, organisationId, beneath);
  const { ticket } = await accepted(admin.post('/sign-in-cards/sheets', { memberIds: [memberId] }));
  return {
    ...{ 'inspectCard.code': [card.code], 'signInByCard.code': [card.code], pin: [PIN] },
    ...{ 'drawCardSheet.memberId': [memberId], 'issueCards.ticket': [ticket] },
  };
}
