import type { CourseView } from '@cybershield/core';
import { Info } from 'lucide';
import { useEffect, useId, useState } from 'react';
import { Header } from '../course/header';
import { usePlayer, useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Icon } from '../ui/icon';
import type { ModuleSummary } from '../widgets/find-subject';
import { Locked } from '../widgets/locked';
import { Widget } from '../widgets/widget';
import type { CyberFlashcardsProps } from '../props';
import { useStyles } from '../styles/use-styles';
import { Loading } from '../ui/loading';
import { cardsOf, type Card } from './cards';
import { Deck } from './deck';
import css from './flashcards.css?inline';

interface Props {
  course: CourseView;
  /** Without one, the deck is the whole course's. */
  module?: ModuleSummary;
}

function Flashcards({ course, module }: Props) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const pickerId = useId();
  const { backend, persist } = usePlayer();
  const wanted = module ? [module] : course.modules;
  const [open] = useState(() => wanted.filter(({ free }) => free || backend.mode !== 'free'));
  const [cards, setCards] = useState<Card[]>();
  const [picked, pick] = useState('');

  useEffect(() => {
    const fetchAll = () => Promise.all(open.map(({ id }) => backend.getModule(course.id, id)));
    void persist(fetchAll).then((modules) =>
      setCards(modules.flatMap(cardsOf).filter((card) => 'item' in card || backend.practise)),
    );
  }, [backend, persist, course.id, open]);

  if (open.length === 0) return <Locked id={(module ?? course).id} />;
  const { title } = module ?? course;
  return (
    <>
      <Header title={t('flashcardsTitle', { subject: title })} text={t('flashcardsText')} />
      {open.length < wanted.length && (
        <div className="cy-notice" part="notice" data-tone="accent">
          <Icon of={Info} />
          <p>{t('flashcardsFree', { count: open.length, total: wanted.length })}</p>
        </div>
      )}
      <div className="cy-widget" part="stage">
        <div className="cy-lesson cy-flashcards" part="deck">
          <h3 className="cy-hidden">{open.find(({ id }) => id === picked)?.title ?? title}</h3>
          {open.length > 1 && (
            <div className="cy-deck-picker">
              <label htmlFor={pickerId}>{t('flashcardsFrom')}</label>
              <select
                id={pickerId}
                part="input"
                value={picked}
                onChange={({ target }) => pick(target.value)}
              >
                <option value="">{t('flashcardsAll')}</option>
                {open.map((each) => (
                  <option key={each.id} value={each.id}>
                    {each.title}
                  </option>
                ))}
              </select>
            </div>
          )}
          {cards ? (
            <Deck
              key={picked}
              courseId={course.id}
              cards={cards.filter(({ moduleId }) => !picked || moduleId === picked)}
            />
          ) : (
            <Loading label="loadingContent" />
          )}
        </div>
      </div>
    </>
  );
}

export const FlashcardsView = ({ course, module }: CyberFlashcardsProps) => (
  <Widget course={course} module={module} needs="course">
    {(subject) => subject.course && <Flashcards course={subject.course} module={subject.module} />}
  </Widget>
);
