import type { Tell } from '@cybershield/core';
import { createContext, useContext } from 'react';
import { Marks } from '../question/on-demand';

/** The tells of the message being drawn. There are none until its question has been answered. */
export const TellsContext = createContext<Tell[]>([]);

/** Some of a message's text, with its tells marked once there are any. */
export function Marked({ text }: { text: string }) {
  const tells = useContext(TellsContext);
  return tells.length > 0 ? <Marks text={text} tells={tells} /> : text;
}
