import type { Contact } from '@cybershield/core';
import { Alert } from '@cybershield/ui';
import { ActivityPlayer } from './activity-player';
import type { ViewProps } from './api';

function WhomToAsk({ contacts }: { contacts: Contact[] }) {
  return (
    <div className="mx-auto max-w-6xl p-1">
      <Alert title="To carry on, ask your training administrator">
        <ul>
          {contacts.map(({ name, email }) => (
            <li key={name + email} className="wrap-anywhere">
              {name}
              {email && ', '}
              {email && (
                <a className="link" href={`mailto:${email}`} target="_blank" rel="noreferrer">
                  {email}
                </a>
              )}
            </li>
          ))}
        </ul>
      </Alert>
    </div>
  );
}

export function Learner({ api, launch }: ViewProps<'learner'>) {
  const { askAboutLapse = [] } = launch;
  const getToken = async () => (await api.post('/api/v1/lti/learner-token')).token;
  return (
    <>
      {askAboutLapse.length > 0 && <WhomToAsk contacts={askAboutLapse} />}
      <ActivityPlayer activity={launch} server={location.origin} getToken={getToken} />
    </>
  );
}
