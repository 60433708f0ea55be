import type { Certificate } from '@cybershield/core';
import { Button, buttonClass, Card, EmptyState } from '@cybershield/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Award, Download, ExternalLink } from 'lucide-react';
import { Loaded } from '../../kit/api/loaded';
import { useAction } from '../../kit/api/queries';
import { saveFile } from '../../kit/api/save-file';
import { useLearner } from '../courses/learner';
import { formatDate } from '../../kit/dashboard/dates';

const PAGE_SIZE = 10;

function Row({ id, title, name, issuedAt, number, verifyUrl }: Certificate) {
  const learner = useLearner();
  async function download() {
    const { fileName, blob } = await learner.downloadCertificate(id);
    saveFile(fileName, blob);
  }
  const { mutate, isPending } = useAction(download, { failure: 'Failed to download certificate' });
  return (
    <li className="flex flex-wrap items-center gap-4 p-5 sm:px-6">
      <span className="grid size-11 place-items-center rounded-full bg-warn-soft text-warn max-sm:hidden">
        <Award className="size-5" />
      </span>
      <div className="min-w-0 flex-1 basis-56 text-sm text-muted">
        <h2 id={id} className="text-base font-semibold text-ink">
          {title}
        </h2>
        <p>
          Issued to {name} on {formatDate(issuedAt)}
        </p>
        <p>Certificate number {number}</p>
      </div>
      <div className="flex gap-2">
        <Button
          variant="secondary"
          size="sm"
          busy={isPending}
          aria-describedby={id}
          onClick={() => mutate()}
        >
          {!isPending && <Download />}
          Download PDF
        </Button>
        <a
          href={verifyUrl}
          target="_blank"
          rel="noreferrer"
          aria-describedby={id}
          className={buttonClass({ variant: 'ghost', size: 'sm' })}
        >
          Verify<span className="sr-only"> (opens in a new tab)</span>
          <ExternalLink />
        </a>
      </div>
    </li>
  );
}

export function Certificates() {
  const learner = useLearner();
  const query = useInfiniteQuery({
    queryKey: ['certificates'],
    initialPageParam: 0,
    queryFn: ({ pageParam }) => learner.listCertificates({ limit: PAGE_SIZE, offset: pageParam }),
    getNextPageParam: ({ total }, _pages, offset) =>
      offset + PAGE_SIZE < total ? offset + PAGE_SIZE : null,
    // One issued between two pages pushes a certificate onto both.
    select: ({ pages }) => [
      ...new Map(
        pages.flatMap((page) => page.certificates).map((each) => [each.id, each]),
      ).values(),
    ],
  });
  return (
    <Loaded query={query} failure="Error loading certificates">
      {(certificates) => (
        <Card flush>
          {certificates.length === 0 ? (
            <EmptyState icon={Award} title="No certificates yet">
              Complete a course and its certificate will appear here.
            </EmptyState>
          ) : (
            <ul className="divide-y">
              {certificates.map((certificate) => (
                <Row key={certificate.id} {...certificate} />
              ))}
            </ul>
          )}
          {query.hasNextPage && (
            <div className="border-t p-3 text-center">
              <Button
                variant="ghost"
                busy={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                Show more
              </Button>
            </div>
          )}
        </Card>
      )}
    </Loaded>
  );
}
