import type { Track } from '@cybershield/core';
import { Pause, Play, Volume2, VolumeX } from 'lucide';
import { useRef, useState } from 'react';
import { usePlayer, useTranslate } from '../../frame/context';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { Icon } from '../../ui/icon';
import { Meter } from '../../ui/meter';
import { pauseIfHidden } from '../pause-if-hidden';
import { useStall } from '../use-stall';

interface Props {
  track: Track;
  onEnded: () => void;
  onMuted: () => void;
  onPlaying: () => void;
  onFailure: (reason: string) => void;
}

const clock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** Nothing plays until it is asked to: the learner may be in an office, or using a screen reader. */
export function AudioControls({ track, onEnded, onMuted, onPlaying, onFailure }: Props) {
  const t = useTranslate(WIDGET_STRINGS);
  const { backend } = usePlayer();
  const audio = useRef<HTMLAudioElement>(null);
  const [playing, setPlaying] = useState(false);
  const [muted, setMuted] = useState(false);
  const [seconds, setSeconds] = useState(0);
  useStall(audio, () => onFailure('it stalled'));

  function playOrPause() {
    const element = audio.current;
    if (playing || !element) return element?.pause();
    if (element.error) element.load();
    element.play().catch((error: DOMException) => {
      // A pause, or leaving the step, interrupts a play that is still loading.
      if (error.name !== 'AbortError') onFailure(error.name);
    });
  }

  const elapsed = `${clock(seconds)} / ${clock(track.seconds)}`;
  return (
    <div className="cy-audio" part="audio">
      <audio
        ref={audio}
        src={backend.mediaUrl(track.url)}
        crossOrigin="anonymous"
        preload="metadata"
        muted={muted}
        onPlay={() => setPlaying(true)}
        onPlaying={onPlaying}
        onPause={() => setPlaying(false)}
        onTimeUpdate={({ currentTarget }) => {
          pauseIfHidden(currentTarget);
          setSeconds(currentTarget.currentTime);
        }}
        onVolumeChange={({ currentTarget }) => currentTarget.muted && onMuted()}
        onEnded={onEnded}
        onError={({ currentTarget: { error } }) => {
          if (!error) return;
          setPlaying(false);
          onFailure(error.message || `media error ${error.code}`);
        }}
      >
        <track kind="captions" srcLang="en-GB" src={backend.mediaUrl(track.captionsUrl)} />
      </audio>
      <button type="button" aria-label={t(playing ? 'pause' : 'play')} onClick={playOrPause}>
        {playing ? <Icon of={Pause} /> : <Icon of={Play} />}
      </button>
      <div>
        <Meter
          percent={Math.min(100, (seconds * 100) / track.seconds)}
          label={t('audioPosition')}
          text={elapsed}
        />
        <p className="cy-caption">{elapsed}</p>
      </div>
      <button
        type="button"
        aria-label={t(muted ? 'unmute' : 'mute')}
        onClick={() => setMuted(!muted)}
      >
        {muted ? <Icon of={VolumeX} /> : <Icon of={Volume2} />}
      </button>
    </div>
  );
}
