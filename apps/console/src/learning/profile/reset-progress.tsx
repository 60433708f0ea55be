import { Button, ConfirmDialog } from '@cybershield/ui';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction } from '../../kit/api/queries';
import { CourseSelect } from '../courses/course-select';

export function ResetProgress() {
  const [isOpen, setOpen] = useState(false);
  const [courseId, setCourseId] = useState('');
  const reset = useAction(
    () => api.post('/api/v1/account/course-resets', { body: courseId ? { courseId } : {} }),
    { success: 'Course progress has been reset.' },
  );
  function close() {
    setOpen(false);
    reset.reset();
  }
  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
        Reset My Course Progress
      </Button>
      <ConfirmDialog
        danger
        open={isOpen}
        onClose={close}
        title="Reset your course progress?"
        description="You will start again from the first module. Assigned training will be due after the assignment’s number of days, and anything overdue stays overdue. Your certificates and earlier results are kept. This cannot be undone."
        confirmLabel="Reset Progress"
        busy={reset.isPending}
        error={
          reset.error ? `Failed to reset course progress. ${messageOf(reset.error)}` : undefined
        }
        onConfirm={() => reset.mutate(undefined, { onSuccess: close })}
      >
        <CourseSelect value={courseId} onChange={({ target }) => setCourseId(target.value)} />
      </ConfirmDialog>
    </>
  );
}
