import { newScormPackageSchema } from '@cybershield/core';
import { Dialog, Select, TextField } from '@cybershield/ui';
import { api } from '../../kit/api/client';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { PACKAGES, type ScormPackage } from './download';

interface Props {
  /** The latest package, since the next is usually for the same LMS. */
  like?: ScormPackage;
  onMade: (made: ScormPackage) => void;
  onClose: () => void;
}

function PackageForm({
  like,
  onMade,
  courses,
}: Props & { courses: { id: string; title: string }[] }) {
  const form = useApiForm({
    schema: newScormPackageSchema,
    defaultValues: {
      courseId: courses[0]?.id ?? '',
      version: like?.version ?? '1.2',
      origin: like?.origin ?? '',
    },
    send: async (body) => onMade(await api.post(PACKAGES, { body })),
  });
  return (
    <Form form={form} failureTitle="Failed to make the package">
      <Select label="Course" {...form.field('courseId')}>
        {courses.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </Select>
      <Select
        label="Version"
        hint="Nearly every LMS takes 1.2. With 2004, it can also show a percentage done."
        {...form.field('version')}
      >
        <option value="1.2">SCORM 1.2</option>
        <option value="2004">SCORM 2004, 4th edition</option>
      </Select>
      <TextField
        label="Your LMS’s address"
        hint="With no path, such as https://learn.example.com. It becomes an allowed origin. If your LMS serves courses from another address, the package tells you which when you open it."
        type="url"
        autoComplete="off"
        {...form.field('origin')}
      />
      <Submit form={form}>Make and download</Submit>
    </Form>
  );
}

export function NewPackage(props: Props) {
  const catalogue = useGet('/api/v1/courses');
  return (
    <Dialog open onClose={props.onClose} title="Make a SCORM package">
      <Loaded query={catalogue} failure="Failed to load the courses">
        {({ courses }) => <PackageForm {...props} courses={courses} />}
      </Loaded>
    </Dialog>
  );
}
