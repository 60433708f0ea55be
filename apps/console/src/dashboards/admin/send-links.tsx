import { Badge, Button, toast } from '@cybershield/ui';
import { MailCheck } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import { dayInWords } from '../../kit/dashboard/days';
import { List, STEADY } from '../../kit/dashboard/list';
import { usePeopleAction } from '../../kit/dashboard/people-action';
import { useSelection } from '../../kit/dashboard/selection';
import type { Column } from '../../kit/dashboard/table';
import { useList } from '../../kit/dashboard/use-list';
import { sendLink } from '../../people/members/admin-actions';
import { COLUMNS, SORTS } from '../../people/members/columns';
import { ORDERS, type Member } from '../../people/members/member';
import { readMatching } from '../../people/members/people-filters';
import { sendLinks } from '../../people/members/selection-actions';

const VERIFICATION: Column<Member> = {
  header: 'Verification',
  cell({ isVerified, status, startsOn, isAway }) {
    if (isVerified) return <Badge tone="success">Verified</Badge>;
    if (startsOn && Date.parse(startsOn) > Date.now())
      return <Badge>Starts {dayInWords(startsOn)}</Badge>;
    if (isAway) return <Badge>Away</Badge>;
    return status === 'invited' ? (
      <Badge tone="warning">Link sent</Badge>
    ) : (
      <Badge>No login here</Badge>
    );
  },
};

export function SendLinks() {
  const list = useList({ filters: { sort: SORTS, order: ORDERS } });
  // Which of the two lists shows is no filter: Clear filters should leave it alone.
  const view = useList({ filters: { verified: ['true'] } });
  const showsVerified = view.query.verified === 'true';
  const filters = {
    ...list.query,
    verified: showsVerified ? 'true' : 'false',
    hasEmail: 'true',
  } as const;
  const query = useGet('/api/v1/members', { params: { query: filters }, query: STEADY });
  const selection = useSelection<Member>();
  const { start, dialogs, isPending } = usePeopleAction();

  function send() {
    if (selection.people.length === 0) return toast.warning('No users selected');
    // More than a page is more than the admin has seen.
    const ask = selection.people.length > (query.data?.pageSize ?? 0) ? sendLinks : sendLink;
    start({ ...ask(selection.people), onDone: selection.clear });
  }
  const sendButton = (
    <Button size="sm" className="min-h-10 max-sm:flex-auto" busy={isPending} onClick={send}>
      Send Verification ({selection.people.length})
    </Button>
  );
  return (
    <>
      <List
        {...{ list, query }}
        label={showsVerified ? 'Verified users' : 'Unverified users'}
        columns={[COLUMNS.name, VERIFICATION, COLUMNS.added]}
        selection={showsVerified ? undefined : selection}
        readMatching={() => readMatching('/api/v1/members', filters)}
        bulk={
          !showsVerified && (
            <Button size="sm" busy={isPending} onClick={send}>
              Send Links
            </Button>
          )
        }
        failure="Failed to load users"
        intro={
          <p className="text-sm text-muted">
            People cannot log in here until they accept an emailed link, which lasts 7 days. Those
            who train only on your own site or intranet do not need one. People with no email
            address are under Sign-in Cards.
          </p>
        }
        search="Search by name or email"
        tools={
          <>
            <Button
              variant="secondary"
              size="sm"
              className="min-h-10 max-sm:flex-auto"
              onClick={() => view.change({ verified: showsVerified ? '' : 'true' })}
            >
              {showsVerified ? 'Show Unverified' : 'Show Verified'}
            </Button>
            {!showsVerified && sendButton}
          </>
        }
        noMatch="No users found"
        empty={
          showsVerified
            ? { icon: MailCheck, title: 'No users found' }
            : {
                icon: MailCheck,
                title: 'No unverified users found',
                children:
                  'Everyone with an email address has verified it. New people get a link when you create them.',
              }
        }
      />
      {dialogs}
    </>
  );
}
