import { CertificateShelf } from '../certificates/certificate-shelf';
import { Header } from '../course/header';
import { usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { useArrivalFocus } from '../frame/use-focus';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';
import css from './catalogue.css?inline';
import { CourseCard } from './course-card';

export function Catalogue() {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const { backend } = usePlayer();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const courses = usePlayerState(({ catalogue }) => catalogue?.courses);
  return (
    <>
      <Header title={t('courses')} text={t('coursesText')} headingRef={heading} />
      <ul className="cy-catalogue" part="catalogue">
        {courses?.map((course) => (
          <CourseCard key={course.id} course={course} />
        ))}
      </ul>
      {backend.mode === 'learner' && <CertificateShelf />}
    </>
  );
}
