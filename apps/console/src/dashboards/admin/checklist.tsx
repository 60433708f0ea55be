import { Button, Card, focusPage } from '@cybershield/ui';
import { Check } from 'lucide-react';
import { Link } from 'react-router';
import { api } from '../../kit/api/client';
import { useAction, useGet } from '../../kit/api/queries';
import { useSimulation } from '../../session/simulation';
import { useHasLapsed } from '../../people/members/lapse';

interface Step {
  tab: string;
  title: string;
  text: string;
  isDone: boolean;
}

function StepItem({ tab, title, text, isDone, number }: Step & { number: number }) {
  return (
    <li className="relative flex gap-3 rounded-xl border p-3 has-[a:hover]:border-accent">
      <span
        aria-hidden
        className={`grid size-7 shrink-0 place-items-center rounded-full text-sm font-semibold ${isDone ? 'bg-good text-surface' : 'border border-edge text-muted'}`}
      >
        {isDone ? <Check className="size-4" /> : number}
      </span>
      <div className="min-w-0 text-sm">
        <Link to={`?tab=${tab}`} className="rounded font-semibold after:absolute after:inset-0">
          {title}
          {isDone && <span className="sr-only"> (done)</span>}
        </Link>
        <p className="mt-0.5 text-muted">{text}</p>
      </div>
    </li>
  );
}

function Steps({ hasPlace }: { hasPlace: boolean }) {
  const brand = useGet('/api/v1/organisation/brand').data;
  const organisation = useGet('/api/v1/organisation').data;
  const assigned = useGet('/api/v1/organisation/assignments').data;
  const hide = useAction(
    async () => {
      await api.patch('/api/v1/organisation/programme', { body: { hidesChecklist: true } });
      // The pressed button is about to go, and the focus must not go with it.
      focusPage();
    },
    { failure: 'Failed to hide the checklist' },
  );
  // Better no checklist than one that calls finished work undone.
  if (!brand || !organisation || !assigned) return null;

  const steps: Step[] = [
    {
      tab: 'branding',
      title: 'Add your brand',
      text: 'Your name, logo and colour.',
      isDone: brand.settings !== null,
    },
    {
      tab: 'import',
      title: 'Add your people',
      text: 'From a spreadsheet or HR export.',
      isDone: organisation.figures.people > 1,
    },
    {
      tab: 'reminders',
      title: 'Say where they will learn',
      text: 'Here, your intranet or your LMS.',
      isDone: hasPlace,
    },
    {
      tab: 'assignments',
      title: 'Make your first assignment',
      text: 'What to learn, and by when.',
      isDone: assigned.assignments.length > 0,
    },
  ];
  const done = steps.filter(({ isDone }) => isDone).length;
  return (
    <Card
      className="mb-6"
      title={done < steps.length ? 'Set up your programme' : 'Your programme is set up'}
      description={`${done} of ${steps.length} steps done`}
      actions={
        <Button variant="secondary" size="sm" busy={hide.isPending} onClick={() => hide.mutate()}>
          Hide checklist
        </Button>
      }
    >
      <ol className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
        {steps.map((step, index) => (
          <StepItem key={step.tab} {...step} number={index + 1} />
        ))}
      </ol>
    </Card>
  );
}

/** A new organisation's first steps, until an admin hides them. */
export function Checklist() {
  const isSimulated = useSimulation() !== null;
  const enabled = !useHasLapsed() && !isSimulated;
  const { data } = useGet('/api/v1/organisation/programme', { query: { enabled } });
  return enabled && data && !data.hidesChecklist && <Steps hasPlace={data.place !== null} />;
}
