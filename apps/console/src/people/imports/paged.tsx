import { useState } from 'react';
import { formatNumber } from '../../kit/dashboard/count';
import { Pager } from '../../kit/dashboard/pager';
import { Table, type Column } from '../../kit/dashboard/table';

const PAGE_SIZE = 8;

interface Props<Row> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
  /** How many there are, which may be more than the server listed. */
  count: number;
}

/** A list from a preview, a page at a time. */
export function Paged<Row extends { id: string | number }>({ count, ...table }: Props<Row>) {
  const [wanted, setPage] = useState(1);
  const total = table.rows.length;
  const page = Math.min(wanted, Math.ceil(total / PAGE_SIZE));
  const rows = table.rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return (
    <div>
      <div className="overflow-hidden rounded-xl border *:first:-mt-px">
        <Table {...table} rows={rows} />
        {total > PAGE_SIZE && (
          <Pager
            label={`Pages: ${table.label}`}
            of={{ rows, total, page, pageSize: PAGE_SIZE }}
            onChange={setPage}
          />
        )}
      </div>
      {count > total && (
        <p className="mt-2 text-sm text-muted">
          The first {formatNumber(total)} of {formatNumber(count)} are listed.
        </p>
      )}
    </div>
  );
}
