import { download } from '../../kit/api/download';
import { DownloadButton } from '../../kit/dashboard/download-button';
import { toQuery, type Filters } from './statuses';

interface Props {
  report: 'breakdown' | 'people' | 'trend' | 'topics' | 'questions' | 'retention' | 'progress';
  /** Tells this button from the others on the page. */
  name: string;
  filters?: Filters;
}

export function ExportCsv({ report, name, filters }: Props) {
  const query = Object.fromEntries(toQuery({ report, ...filters }));
  return (
    <DownloadButton
      aria-label={`Export CSV: ${name}`}
      save={() => download('/api/v1/reports/csv', query)}
    >
      Export CSV
    </DownloadButton>
  );
}
