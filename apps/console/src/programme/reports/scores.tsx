import { withoutMarks } from '@cybershield/core';
import { Card, EmptyState, Meter } from '@cybershield/ui';
import { ListChecks } from 'lucide-react';
import type { Schemas } from '../../kit/api/types';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { formatNumber } from '../../kit/dashboard/count';
import { STEADY } from '../../kit/dashboard/list';
import { Table, type Column } from '../../kit/dashboard/table';
import { ExportCsv } from './export-csv';
import { Retention } from './retention';
import { CourseFilter } from './scope-filters';
import { useReport } from './use-report';

type Scored = Schemas['FirstAttempts'];

const outOf = (part: number, whole: number) => (
  <span className="whitespace-nowrap tabular-nums">
    {formatNumber(part)} of {formatNumber(whole)}
  </span>
);

const share = (label: string, percent: number, tone?: 'error') => (
  <div className="flex w-full items-center gap-3 md:w-56">
    <span className="w-11 shrink-0 font-semibold whitespace-nowrap tabular-nums">{percent}%</span>
    <Meter label={label} value={percent} tone={tone} className="flex-1" />
  </div>
);

const TOPICS: Column<Scored['topics'][number]>[] = [
  { header: 'Topic', cell: ({ topic }) => <span className="font-semibold">{topic}</span> },
  { header: 'Passed first time', cell: ({ passed, attempts }) => outOf(passed, attempts) },
  {
    header: 'Average score',
    cell: ({ topic, averageScore }) => share(`Average score in ${topic}`, averageScore),
  },
];

const QUESTIONS: Column<Scored['questions'][number]>[] = [
  {
    header: 'Question',
    cell: ({ text, topic }) => (
      <div className="wrap-anywhere">
        <p className="font-medium">{withoutMarks(text)}</p>
        <p className="text-muted">{topic}</p>
      </div>
    ),
  },
  { header: 'Missed', cell: ({ missed, asked }) => outOf(missed, asked) },
  {
    header: 'Share missed',
    cell: ({ percentMissed }) => share('Share missed', percentMissed, 'error'),
  },
];

export function Scores() {
  const { list, scope, among } = useReport();
  const filters = { courseId: scope.courseId, beneath: scope.beneath, ...among };
  const query = useGet('/api/v1/reports/scores', { params: { query: filters }, query: STEADY });
  const { topics = [], questions = [], countedAt } = query.data ?? {};
  return (
    <div className="space-y-4">
      <Card
        flush
        title="First-attempt scores by topic"
        description={`Each person’s first try at each quiz, in every cycle. The weakest first.${countedAt ? ' A team of this size is counted about once an hour.' : ''}`}
        className="[&>[role=alert]]:m-4"
        actions={
          <>
            <CourseFilter list={list} />
            <ExportCsv report="topics" name="topics" filters={filters} />
          </>
        }
      >
        <Loaded query={query} failure="Failed to load scores">
          {() =>
            topics.length === 0 ? (
              <EmptyState icon={ListChecks} title="No quizzes taken yet">
                Scores appear here as soon as someone finishes one.
              </EmptyState>
            ) : (
              <Table
                label="Topics"
                columns={TOPICS}
                rows={topics.map((each) => ({ ...each, id: each.moduleId }))}
              />
            )
          }
        </Loaded>
      </Card>
      {questions.length > 0 && (
        <Card
          flush
          title="Most-missed questions"
          description="On first attempts. A question that few have been asked ranks lower."
          actions={<ExportCsv report="questions" name="questions" filters={filters} />}
        >
          <Table
            label="Most-missed questions"
            columns={QUESTIONS}
            rows={questions.map((each) => ({ ...each, id: `${each.moduleId}/${each.questionId}` }))}
          />
        </Card>
      )}
      <Retention />
    </div>
  );
}
