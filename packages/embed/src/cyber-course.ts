import { CyberCourse } from '@cybershield/player';
import type { Definition } from './define-element';
import type { CommonAttributes, CyberElement, Readers } from './element';

/**
 * The course player, or the catalogue when no course is named.
 *
 * @fires cyber-ready
 * @fires cyber-navigate
 * @fires cyber-progress
 * @fires cyber-module-complete
 * @fires cyber-course-complete
 * @fires cyber-certificate
 * @fires cyber-error
 */
export interface CyberCourseAttributes extends CommonAttributes {
  /** The course to play. Without one, the catalogue shows. */
  course?: string;
  /** The module to open. Without one, the learner resumes where they stopped. */
  module?: string;
  /** Plays `module` alone, with no way to the course's other modules. */
  'module-only'?: boolean;
  /** Plays `course` alone, with no way to the other courses when it ends. */
  'course-only'?: boolean;
}

export type CyberCourseElement = CyberElement<CyberCourseAttributes>;

export const cyberCourse: Definition = {
  tag: 'cyber-course',
  Component: CyberCourse,
  attributes: {
    course: 'text',
    module: 'text',
    'module-only': 'flag',
    'course-only': 'flag',
  } satisfies Readers<CyberCourseAttributes>,
};
