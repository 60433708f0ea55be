import { Link, useLocation } from 'react-router';

/** Where it does not fit, it breaks before the @. */
export function Address({ email }: { email: string }) {
  const at = Math.max(0, email.lastIndexOf('@'));
  return (
    <>
      {email.slice(0, at)}
      <wbr />
      {email.slice(at)}
    </>
  );
}

/** The first cell of a row about someone. */
export function PersonCell({
  name,
  email,
  staffNumber,
  to,
}: {
  name: string;
  email: string | null;
  /** Tells apart people who have no address. */
  staffNumber?: string | null;
  to?: string;
}) {
  const { pathname, search } = useLocation();
  return (
    <div className="min-w-0 wrap-anywhere">
      {to ? (
        <Link
          to={to}
          state={{ from: pathname + search }}
          className="rounded font-semibold hover:text-accent-text hover:underline"
        >
          {name}
        </Link>
      ) : (
        <p className="font-semibold">{name}</p>
      )}
      {!email && staffNumber && <p className="text-muted">Staff number {staffNumber}</p>}
      {email && (
        <p className="text-muted">
          <Address email={email} />
        </p>
      )}
    </div>
  );
}
