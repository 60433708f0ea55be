import type { VideoEnding } from '@cybershield/core';
import { Check } from 'lucide';
import { useEffect, useRef, useState } from 'react';
import { fault } from '../../errors/problem';
import { usePlayer, useTranslate } from '../../frame/context';
import { useFocusOnChange } from '../../frame/use-focus';
import { StepFooter } from '../../lesson/step-footer';
import { VIDEO_STRINGS } from '../../strings/video-strings';
import { useStyles } from '../../styles/use-styles';
import { Icon } from '../../ui/icon';
import { ConfirmReading, LoadingIssue } from '../on-demand';
import type { StepProps } from '../step-props';
import { Transcript } from '../transcript';
import { Screen } from './screen';
import { useVideoRecord } from './use-video-record';
import css from './video.css?inline';

export function VideoStep(props: StepProps<'video'>) {
  useStyles(css);
  const { id: stepId, title, track, transcriptSeconds } = props.step;
  const t = useTranslate(VIDEO_STRINGS);
  const player = usePlayer();
  const { watching, ending, saving, done, failures } = useVideoRecord(props);
  const [load, setLoad] = useState({ failed: false, retried: false });
  // A failure that removes the focused video hands the focus to its dialog. Any other leaves it be.
  const [focusLosses, setFocusLosses] = useState(0);
  const [skipRefused, setSkipRefused] = useState(false);
  const [reading, setReading] = useState({ open: false, readyAt: 0 });
  const forward = useRef<HTMLButtonElement>(null);
  const frame = useFocusOnChange<HTMLDivElement>(focusLosses);

  // A video that failed with the server, as in a restart, comes back with it.
  useEffect(() => {
    if (!load.failed) return;
    return player.store.subscribe((now, before) => {
      if (!before.reconnecting || now.reconnecting) return;
      if (frame.current?.matches(':focus-within')) setFocusLosses((count) => count + 1);
      setLoad({ failed: false, retried: false });
    });
  }, [player, frame, load.failed]);

  const finish = (how: VideoEnding) => player.send({ type: 'video-finished', stepId, ending: how });
  function onFailure(reason: string) {
    setLoad({ ...load, failed: true });
    if (frame.current?.matches(':focus-within')) setFocusLosses(focusLosses + 1);
    void player.send({ type: 'video-failed', stepId });
    player.report(fault('MEDIA_UNAVAILABLE', `The video ${track.url} did not play: ${reason}.`));
  }
  async function skip() {
    if (done || (await finish('unavailable'))) await player.finishStep();
  }
  function toggleTranscript() {
    const readyAt = reading.readyAt || Date.now() + transcriptSeconds * 1000;
    setReading({ open: !reading.open, readyAt });
  }
  function confirmReading() {
    forward.current?.focus();
    void finish('transcript');
  }

  const status =
    ending && ending !== 'unavailable' ? (
      <p className="cy-badge" data-tone="good">
        <Icon of={Check} />
        {t(ending === 'watched' ? 'videoCompleted' : 'transcriptRead')}
      </p>
    ) : (
      skipRefused && <p className="cy-caption">{t('videoNoSkipping')}</p>
    );

  return (
    <>
      <div className="cy-video">
        <div ref={frame} tabIndex={-1} className="cy-video-frame">
          {player.backend.isDemo && <p className="cy-badge">{t('demoMode')}</p>}
          {player.backend.mode === 'preview' && <p className="cy-badge">{t('preview')}</p>}
          {load.failed ? (
            <LoadingIssue
              failures={failures}
              onRetry={() => setLoad({ failed: false, retried: true })}
              onSkip={() => void skip()}
            />
          ) : (
            <Screen
              title={title}
              track={track}
              watching={watching}
              guarded={!done}
              autoPlay={load.retried}
              onSkipRefused={() => setSkipRefused(true)}
              onFailure={onFailure}
            />
          )}
        </div>
        <Transcript
          paragraphs={track.transcript}
          open={reading.open}
          onToggle={toggleTranscript}
          status={status}
        >
          {!done && (
            <ConfirmReading readyAt={reading.readyAt} saving={saving} onConfirm={confirmReading} />
          )}
        </Transcript>
      </div>
      <StepFooter
        {...props}
        gate={!done && t(load.failed ? 'gateVideoIssue' : 'gateVideo')}
        saving={saving && !done}
        forwardRef={forward}
      />
    </>
  );
}
