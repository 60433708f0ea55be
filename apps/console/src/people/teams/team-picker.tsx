import { Menu } from '@cybershield/ui';
import { ChevronRight } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { Loaded } from '../../kit/api/loaded';
import type { Schemas } from '../../kit/api/types';
import { Segmented } from '../../kit/dashboard/segmented';
import { useTeamChoice, useTeamPlace } from './use-team-choice';

type Props = { place: Schemas['TeamPlace'] };

const DEPTHS = [
  ['all', 'Everyone beneath'],
  ['direct', 'Direct reports'],
] as const;

export function TeamPath({ place }: Props) {
  const { rootId, linkTo } = useTeamChoice();
  const line = [...place.above, place];
  const top = line.findIndex(({ id }) => id === rootId);
  const steps = [{ id: rootId, name: rootId ? 'Your team' : 'All teams' }, ...line.slice(top + 1)];
  return (
    <nav aria-label="Teams above" className="min-w-0 text-sm">
      <ol className="flex flex-wrap items-center gap-x-1.5">
        {steps.map(({ id, name }, index) => (
          <li key={id ?? ''} className="flex min-w-0 items-center gap-1.5 wrap-anywhere">
            {index > 0 && <ChevronRight className="size-4 shrink-0 text-muted" />}
            {id === place.id ? (
              <span aria-current="location" className="py-1 font-semibold">
                {name}
              </span>
            ) : (
              <Link to={linkTo(id)} className="link py-1">
                {name}
              </Link>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}

export function DepthChoice() {
  const { id, isDirect, linkTo } = useTeamChoice();
  const navigate = useNavigate();
  return (
    <Segmented
      label="Who to show"
      options={DEPTHS}
      value={isDirect ? 'direct' : 'all'}
      onChange={(depth) => void navigate(linkTo(id, depth === 'direct'))}
    />
  );
}

function NextTeam({ place }: Props) {
  const { linkTo } = useTeamChoice();
  const navigate = useNavigate();
  return (
    <Menu
      labelled
      label="Open a team"
      items={place.teams.map(({ id, name }) => ({
        label: name,
        onSelect: () => void navigate(linkTo(id)),
      }))}
    />
  );
}

/** Walks up and down the tree. It shows nothing to a manager of one level, or for a whole organisation. */
export function TeamPicker({ hasDepth = true }: { hasDepth?: boolean }) {
  const { id, rootId } = useTeamChoice();
  const query = useTeamPlace();
  if (!id || query.isPending) return null;
  return (
    <div className="mb-4 empty:hidden">
      <Loaded query={query} failure="Failed to load the team">
        {(place) =>
          (id !== rootId || place.teams.length > 0) && (
            <div className="flex flex-wrap items-center gap-2">
              <div className="mr-auto min-w-0 max-md:w-full">
                <TeamPath place={place} />
              </div>
              {place.teams.length > 0 && <NextTeam place={place} />}
              {place.teams.length > 0 && hasDepth && <DepthChoice />}
            </div>
          )
        }
      </Loaded>
    </div>
  );
}
