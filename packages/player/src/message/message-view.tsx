import type { Message } from '@cybershield/core';
import type { ComponentType } from 'react';
import { onDemand } from '../frame/on-demand';
import type { MessageProps } from './message-props';
import { RichPart } from './on-demand';

const KINDS = {
  email: onDemand(async () => (await import('./email')).Email),
  text: onDemand(async () => (await import('./phone')).TextThread),
  call: onDemand(async () => (await import('./call')).Call),
} satisfies { [Kind in Message['kind']]: ComponentType<MessageProps<Kind>> };

/** An e-mail, text message or call, drawn as the learner would meet it. */
export function MessageView(props: MessageProps) {
  const View = KINDS[props.message.kind] as ComponentType<MessageProps>;
  return <View {...props} />;
}

/** All kinds, since a quiz does not say beforehand which it will draw. */
export function warmMessages(): void {
  for (const part of [...Object.values(KINDS), RichPart]) void part.warm();
}
