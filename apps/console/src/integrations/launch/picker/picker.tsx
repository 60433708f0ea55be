import { withBrandedTitles, type Brand } from '@cybershield/core';
import { Alert, Button } from '@cybershield/ui';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { messageOf } from '../../../kit/api/errors';
import { Loaded } from '../../../kit/api/loaded';
import type { LaunchApi } from '../api';
import { queries } from '../queries';
import { CourseChoices, type Choosing } from './course-choices';
import { choiceOf, replyWith } from './reply';

interface Props {
  api: LaunchApi;
  acceptsMany: boolean;
  brand: Brand | null;
}

/** Deep Linking: a teacher chooses the courses or single modules to add to their class. */
export function Picker({ api, acceptsMany, brand }: Props) {
  const queryFn = () => api.get('/api/v1/courses');
  const catalogue = useQuery({ queryKey: ['courses'], queryFn }, queries);
  const reply = useMutation({ mutationFn: (items: string[]) => replyWith(api, items) }, queries);
  const [chosen, setChosen] = useState<string[]>([]);
  // The LMS takes one reply, so the buttons stay busy until its page arrives.
  const isLeaving = reply.isPending || reply.isSuccess;
  const isCancelling = isLeaving && reply.variables.length === 0;

  const choosing: Choosing = {
    type: acceptsMany ? 'checkbox' : 'radio',
    has: (choice) => chosen.includes(choice),
    set(choice, isOn) {
      const others = acceptsMany ? chosen.filter((each) => each !== choice) : [];
      setChosen(isOn ? [...others, choice] : others);
    },
  };
  const inOrder = (catalogue.data?.courses ?? [])
    .flatMap(({ id, modules }) => [id, ...modules.map((module) => choiceOf(id, module.id))])
    .filter(choosing.has);

  return (
    <div className="mx-auto max-w-4xl [&_:is(input,summary)]:scroll-mb-28">
      <div className="p-4 sm:px-6">
        <h1 className="text-2xl font-semibold tracking-tight">Choose training</h1>
        <p className="mt-0.5 mb-4 text-muted">
          {acceptsMany
            ? 'Tick whole courses or single modules. Each becomes an activity of its own.'
            : 'Choose a whole course, or a single module.'}
        </p>
        <Loaded query={catalogue} failure="The courses could not be loaded">
          {({ courses }) => (
            <div className="space-y-3">
              {withBrandedTitles(courses, brand).map((course) => (
                <CourseChoices key={course.id} course={course} choosing={choosing} />
              ))}
            </div>
          )}
        </Loaded>
      </div>
      <div className="sticky bottom-0 flex flex-wrap items-center justify-end gap-2 border-t bg-surface px-4 py-3 sm:px-6">
        {reply.isError && (
          <Alert tone="error" title="That did not reach your course" className="w-full">
            {messageOf(reply.error)}
          </Alert>
        )}
        <p role="status" className="mr-auto text-sm font-semibold max-sm:sr-only">
          {chosen.length || 'None'} selected
        </p>
        <Button
          variant="ghost"
          busy={isCancelling}
          disabled={isLeaving && !isCancelling}
          onClick={() => reply.mutate([])}
        >
          Cancel
        </Button>
        <Button
          busy={isLeaving && !isCancelling}
          disabled={chosen.length === 0 || isCancelling}
          onClick={() => reply.mutate(inOrder)}
        >
          {chosen.length > 1 ? `Add ${chosen.length} activities` : 'Add activity'}
        </Button>
      </div>
    </div>
  );
}
