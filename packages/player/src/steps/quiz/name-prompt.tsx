import { ArrowRight } from 'lucide';
import { useId, useRef, useState } from 'react';
import { codeOf } from '../../errors/problem';
import { usePlayer, useTranslate } from '../../frame/context';
import { waitOut } from '../../store/wait-out';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { useStyles } from '../../styles/use-styles';
import { Button } from '../../ui/button';
import css from './name-prompt.css?inline';

/** Asks a learner who came with no name for one, since a pass can earn a certificate. */
export function NamePrompt() {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const { backend, store, report, watch } = usePlayer();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState<'busy' | 'nameInvalid' | 'nameFailed'>();
  const fault = status !== 'busy' && status;

  function refuse(why: typeof status) {
    setStatus(why);
    input.current?.focus();
  }

  async function save() {
    const name = input.current?.value.trim();
    if (!name) return refuse('nameInvalid');
    setStatus('busy');
    try {
      await watch(waitOut(() => backend.giveName?.(name)));
    } catch (error) {
      if (codeOf(error) === 'INVALID_REQUEST') return refuse('nameInvalid');
      // A name that came from an admin or another tab meanwhile will do as well.
      if (codeOf(error) !== 'ALREADY_NAMED') {
        report(error);
        return refuse('nameFailed');
      }
    }
    store.setState({ needsName: false });
  }

  return (
    <form
      className="cy-name"
      part="name-form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // A React host's own form must not hear of this one.
        event.stopPropagation();
        if (status !== 'busy') void save();
      }}
    >
      <div className="cy-field">
        <h5>{t('nameTitle')}</h5>
        <label htmlFor={id}>{t('nameLabel')}</label>
        <p id={`${id}-hint`}>{t('nameHint')}</p>
        {fault && (
          <p id={`${id}-fault`} role="alert">
            {t(fault)}
          </p>
        )}
        <input
          ref={input}
          id={id}
          part="input"
          autoComplete="name"
          spellCheck={false}
          required
          aria-invalid={status === 'nameInvalid'}
          aria-describedby={fault ? `${id}-hint ${id}-fault` : `${id}-hint`}
        />
      </div>
      <div className="cy-footer" part="footer">
        <Button type="submit" kind="primary" iconAfter={ArrowRight} busy={status === 'busy'}>
          {t('nameSubmit')}
        </Button>
      </div>
    </form>
  );
}
