import { Lightbulb } from 'lucide';
import { useState } from 'react';
import { fault } from '../../errors/problem';
import { usePlayer, useTranslate } from '../../frame/context';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { Callout } from '../../ui/callout';
import { Paragraph } from '../../ui/prose';
import { ItemCard } from '../item-card';
import type { StepProps } from '../step-props';
import { Transcript } from '../transcript';
import { AudioControls } from './audio-controls';

interface Props {
  item: StepProps<'audio'>['step']['items'][number];
  heard: boolean;
  onHeard: () => void;
}

/** Whoever cannot hear it, for whatever reason, gets the transcript and may go on. */
export function Scenario({ item, heard, onHeard }: Props) {
  const t = useTranslate(WIDGET_STRINGS);
  const player = usePlayer();
  const [reading, setReading] = useState(false);
  const [failed, setFailed] = useState(false);

  function read() {
    setReading(true);
    onHeard();
  }
  function onFailure(reason: string) {
    if (failed) return;
    setFailed(true);
    read();
    player.report(
      fault('MEDIA_UNAVAILABLE', `The audio ${item.track.url} did not play: ${reason}.`),
    );
  }

  return (
    <>
      <ItemCard item={item}>
        <AudioControls
          track={item.track}
          onEnded={onHeard}
          onMuted={read}
          onPlaying={() => setFailed(false)}
          onFailure={onFailure}
        />
        <Transcript
          paragraphs={item.track.transcript}
          open={reading}
          onToggle={reading ? () => setReading(false) : read}
          status={failed && <p className="cy-caption">{t('audioUnavailable')}</p>}
        />
      </ItemCard>
      <div role="status" className="cy-audio-lesson">
        {heard && (
          <Callout tone="accent" icon={Lightbulb} title={t('audioLesson')}>
            <Paragraph text={item.lesson} />
          </Callout>
        )}
      </div>
    </>
  );
}
