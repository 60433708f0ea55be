import type { CourseView } from '@cybershield/core';
import { useSite } from '@cybershield/site';
import { Checkbox } from '@cybershield/ui';
import { countOf } from '../../kit/dashboard/count';
import { OPTIONS } from '../../kit/forms/search-picker';
import type { AssignmentForm, Draft } from './assignment';

type Training = Draft['training'][number];

interface CourseProps {
  course: CourseView;
  chosen?: Training;
  error?: string;
  onChange: (chosen?: Training) => void;
}

function Course({
  course: { id: courseId, title, modules },
  chosen,
  error,
  onChange,
}: CourseProps) {
  const moduleIds = chosen?.moduleIds;
  const counted = modules.filter(({ id }) => moduleIds?.includes(id) ?? true);
  const minutes = counted.reduce((sum, module) => sum + module.minutes, 0);
  const choose = (ids: string[] | null) => onChange({ courseId, moduleIds: ids });
  return (
    <div className="space-y-2.5 px-3 py-2.5">
      <Checkbox
        label={<span className="font-semibold">{title}</span>}
        hint={`${countOf(counted.length, 'module')}, about ${countOf(minutes, 'minute')}`}
        error={error}
        checked={chosen !== undefined}
        onChange={() => (chosen ? onChange() : choose(null))}
      />
      {chosen && (
        <Checkbox
          className="ml-8"
          label={
            <>
              Only some modules<span className="sr-only"> of {title}</span>
            </>
          }
          checked={Boolean(moduleIds)}
          onChange={() => choose(moduleIds ? null : [])}
        />
      )}
      {moduleIds && (
        <fieldset
          aria-label={`Modules of ${title}`}
          className="ml-10.5 min-w-0 space-y-2 border-l pl-4"
        >
          {modules.map(({ id, title }) => (
            <Checkbox
              key={id}
              label={title}
              checked={moduleIds.includes(id)}
              onChange={({ target }) =>
                choose(
                  target.checked ? [...moduleIds, id] : moduleIds.filter((each) => each !== id),
                )
              }
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}

export function TrainingFields({ form }: { form: AssignmentForm }) {
  const { courses } = useSite();
  const { training } = form.draft;
  const error = form.formState.errors.training?.message;
  const atFault =
    training.find(({ moduleIds }) => moduleIds?.length === 0)?.courseId ?? courses[0]?.id;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">Training</legend>
      <div className={OPTIONS}>
        {courses.map((course) => (
          <Course
            key={course.id}
            course={course}
            chosen={training.find(({ courseId }) => courseId === course.id)}
            error={course.id === atFault ? error : undefined}
            onChange={(chosen) => {
              const others = training.filter(({ courseId }) => courseId !== course.id);
              form.setValue('training', chosen ? [...others, chosen] : others, form.recheck);
            }}
          />
        ))}
      </div>
    </fieldset>
  );
}
