import Header from '@cloudscape-design/components/header';
import Pagination from '@cloudscape-design/components/pagination';
import Table, { type TableProps } from '@cloudscape-design/components/table';
import type { ReactNode } from 'react';
import type { BedFigures } from '#domain/reports/routes/reports';
import { useQueryString } from '../../shared/state/use-query-string';
import { BED_COLUMNS, type Column } from './tables';

const BEDS_PER_PAGE = 25;

interface Props<Row> extends Omit<TableProps<Row>, 'columnDefinitions'> {
  label: string;
  columns: Column<Row>[];
}

export function FigureTable<Row>({ label, columns, ...rest }: Props<Row>): ReactNode {
  return (
    <Table
      variant="embedded"
      wrapLines
      contentDensity="compact"
      ariaLabels={{ tableLabel: label }}
      columnDefinitions={columns.map(([header, cell]) => ({ header, cell }))}
      {...rest}
    />
  );
}

export function BedTable({ beds }: { beds: BedFigures[] }): ReactNode {
  const [{ pageNumber }, change] = useQueryString();
  const pages = Math.ceil(beds.length / BEDS_PER_PAGE);
  const page = Math.min(Math.max(Math.floor(Number(pageNumber)) || 0, 0), pages - 1);
  return (
    <FigureTable
      label="Beds"
      variant="container"
      columns={BED_COLUMNS}
      items={beds.slice(page * BEDS_PER_PAGE, (page + 1) * BEDS_PER_PAGE)}
      header={
        <Header counter={`(${beds.length})`} description="Lowest coverage first.">
          Beds
        </Header>
      }
      pagination={
        pages > 1 && (
          <Pagination
            currentPageIndex={page + 1}
            pagesCount={pages}
            onChange={({ detail }) => change({ pageNumber: detail.currentPageIndex - 1 })}
          />
        )
      }
    />
  );
}
