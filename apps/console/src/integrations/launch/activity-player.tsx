import type { LaunchData, LaunchTarget } from '@cybershield/core';
import { CyberCourse, type CyberCourseProps } from '@cybershield/player';
import { FullScreenButton } from './full-screen';

interface Props extends CyberCourseProps {
  activity: LaunchTarget & { title: string } & Pick<LaunchData, 'brand'>;
}

/** The player, showing what the teacher chose: a course, one module alone, or every course. */
export function ActivityPlayer({
  activity: { title, courseId, moduleId, brand },
  ...player
}: Props) {
  return (
    // A launch works once, so a reload would end it.
    <div className="[&_[part=refresh]]:hidden! mx-auto max-w-6xl p-1">
      <h1 className="sr-only">{title}</h1>
      <FullScreenButton />
      <CyberCourse
        {...player}
        brand={brand}
        course={courseId ?? undefined}
        module={moduleId ?? undefined}
        courseOnly
        moduleOnly={moduleId !== null}
      />
    </div>
  );
}
