import { Tabs, type Tab } from '@cybershield/ui';
import { useNavigate, useSearchParams } from 'react-router';
import { refreshQueries } from '../../kit/api/queries';
import { connectionPath, type Connection } from './connection';

/** A connection's own tabs, chosen by `?view=`, the first by default. */
export function Views(props: { connection: Connection; label: string; tabs: Tab[] }) {
  const { connection, label, tabs } = props;
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const current = tabs.find(({ value }) => value === params.get('view')) ?? tabs[0];
  function open(view: string) {
    // The status above the tabs must agree with the list that is about to load.
    void refreshQueries();
    void navigate(connectionPath(connection, { view }), { replace: true });
  }
  return <Tabs {...{ label, tabs }} value={current?.value ?? ''} onChange={open} />;
}
