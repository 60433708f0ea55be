import { useSite } from '@cybershield/site';
import { Select } from '@cybershield/ui';
import type { ComponentProps } from 'react';

export function CourseSelect(props: Partial<ComponentProps<typeof Select>>) {
  const { courses } = useSite();
  return (
    <Select label="What to reset" {...props}>
      <option value="">All courses</option>
      {courses.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </Select>
  );
}
