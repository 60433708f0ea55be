import { Card, Switch } from '@cybershield/ui';
import { useAction } from '../../kit/api/queries';
import { change, type Connection } from './connection';

export function TrustEmail({ connection }: { connection: Connection }) {
  const save = useAction((trustsEmail: boolean) => change(connection, { trustsEmail }), {
    success: 'Setting saved',
    failure: 'Failed to save the setting',
  });
  return (
    <Card as="h3" title="People and seats">
      <Switch
        label="Trust this LMS’s e-mail addresses"
        checked={save.isPending ? save.variables : connection.trustsEmail}
        onChange={({ target }) => !save.isPending && save.mutate(target.checked)}
        hint={
          <div className="space-y-2">
            <p>
              On: someone’s first launch joins the member who has the same address, so they keep one
              record and one seat. Off: everyone from this LMS is a new member and takes a seat.
            </p>
            <p>
              Turn it on only if people cannot choose their own address in the LMS. Otherwise one
              person could train as another, and see their certificates. It changes nothing for
              those who have launched already: merge them in Manage Users.
            </p>
          </div>
        }
      />
    </Card>
  );
}
