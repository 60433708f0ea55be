import type { Schemas } from '../../kit/api/types';

export function Problem({
  problem: { message, detail, fix },
}: {
  problem: NonNullable<Schemas['LtiProblem']>;
}) {
  return (
    <div className="max-w-prose space-y-1 wrap-anywhere">
      <p>
        {message} {detail}
      </p>
      <p>
        <strong className="font-semibold">Fix:</strong> {fix}
      </p>
    </div>
  );
}
