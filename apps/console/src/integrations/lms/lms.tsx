import { useSearchParams } from 'react-router';
import { ConnectionList } from './connection-list';
import { ConnectionPage } from './connection-page';

export function Lms() {
  const id = useSearchParams()[0].get('connection');
  return id ? <ConnectionPage key={id} id={id} /> : <ConnectionList />;
}
