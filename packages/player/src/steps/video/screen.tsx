import { MAX_PLAYBACK_RATE, type Track } from '@cybershield/core';
import { Play } from 'lucide';
import { useEffect, useRef, useState } from 'react';
import { usePlayer, useTranslate } from '../../frame/context';
import { VIDEO_STRINGS } from '../../strings/video-strings';
import { Icon } from '../../ui/icon';
import { pauseIfHidden } from '../pause-if-hidden';
import { useStall } from '../use-stall';
import type { Watching } from './watching';

interface Props {
  title: string;
  track: Track;
  watching: Watching;
  /** False once the step is done, when the learner may seek wherever they like. */
  guarded: boolean;
  /** True on a retry, which the learner has asked for. */
  autoPlay: boolean;
  onSkipRefused: () => void;
  onFailure: (reason: string) => void;
}

/** The browser's own controls, with the seek guard and the speed limit laid over them. */
export function Screen(props: Props) {
  const { title, track, watching, guarded, autoPlay, onSkipRefused, onFailure } = props;
  const t = useTranslate(VIDEO_STRINGS);
  const { backend } = usePlayer();
  const video = useRef<HTMLVideoElement>(null);
  // A refused seek is undone once it has landed: Chromium can hang if a second overtakes it.
  const returnTo = useRef<number | null>(null);
  const [started, setStarted] = useState(autoPlay);
  useStall(video, () => onFailure('it stalled'));
  useEffect(() => {
    if (started) video.current?.focus({ preventScroll: true });
  }, [started]);

  function start() {
    setStarted(true);
    video.current?.scrollIntoView({ block: 'nearest' });
    // A refusal leaves the browser's own play button, and a failure raises the error event.
    video.current?.play().catch(() => undefined);
  }

  return (
    <>
      {!started && (
        <button type="button" className="cy-video-play" aria-label={t('playVideo')} onClick={start}>
          <Icon of={Play} />
        </button>
      )}
      <video
        ref={video}
        part="video"
        aria-label={title}
        src={backend.mediaUrl(track.url)}
        poster={track.posterUrl && backend.mediaUrl(track.posterUrl)}
        crossOrigin="anonymous"
        preload="metadata"
        // Until then, the browser's bar and spinner would crowd the poster and our own button.
        controls={started}
        controlsList="nodownload"
        playsInline
        autoPlay={autoPlay}
        onClick={(event) => {
          if (started) return;
          // The controls that this click brings must not also take it as a pause.
          event.preventDefault();
          start();
        }}
        onLoadedMetadata={({ currentTarget: element }) => {
          const seconds = watching.resumeAt(element.duration);
          if (seconds > 0) element.currentTime = seconds;
        }}
        onSeeking={({ currentTarget: element }) => {
          returnTo.current = guarded ? watching.snapBack(element.currentTime) : null;
          if (returnTo.current !== null) onSkipRefused();
        }}
        onSeeked={({ currentTarget: element }) => {
          if (returnTo.current !== null && !element.seeking) element.currentTime = returnTo.current;
        }}
        onTimeUpdate={({ currentTarget: element }) => {
          pauseIfHidden(element);
          if (element.seeking || returnTo.current !== null) return;
          watching.played(element.currentTime, element.duration);
        }}
        onRateChange={({ currentTarget: element }) => {
          if (element.playbackRate > MAX_PLAYBACK_RATE) element.playbackRate = MAX_PLAYBACK_RATE;
        }}
        onPlay={() => setStarted(true)}
        onPause={watching.save}
        onError={({ currentTarget: { error } }) => {
          // React also brings the caption track's errors here, and the video plays on without it.
          if (error) onFailure(error.message || `media error ${error.code}`);
        }}
      >
        <track
          kind="captions"
          srcLang="en-GB"
          label={t('captions')}
          src={backend.mediaUrl(track.captionsUrl)}
          default
        />
      </video>
    </>
  );
}
