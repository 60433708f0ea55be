import { Loaded } from '../kit/api/loaded';
import { useGet } from '../kit/api/queries';
import { ApiKeys } from './api-keys';
import { Origins } from './origins';
import { Snippets } from './snippets';

/** All that an admin needs to put the training inside their own site, in the order they need it. */
export function OwnSite() {
  const organisation = useGet('/api/v1/organisation');
  return (
    <Loaded query={organisation} failure="Failed to load your organisation">
      {({ id, origins = [] }) => (
        <div className="space-y-6">
          <Origins origins={origins} />
          <ApiKeys />
          <Snippets organisationId={id} hasOrigin={origins.length > 0} />
        </div>
      )}
    </Loaded>
  );
}
