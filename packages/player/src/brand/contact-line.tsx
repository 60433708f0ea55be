import type { Brand } from '@cybershield/core';
import { useTranslate } from '../frame/context';
import { EXTRA_STRINGS } from '../strings/extra-strings';
import { useStyles } from '../styles/use-styles';
import css from './contact-line.css?inline';

/** How to reach the contact whom the lesson names. */
export function ContactLine({ name, email, phone }: NonNullable<Brand['contact']>) {
  useStyles(css);
  const t = useTranslate(EXTRA_STRINGS);
  return (
    <p className="cy-caption cy-contact" part="contact">
      <span>{t('reportTo', { name })}</span>
      {email && (
        <a href={`mailto:${email}`} target="_blank" rel="noreferrer">
          {email}
        </a>
      )}
      {phone && <b>{phone}</b>}
    </p>
  );
}
