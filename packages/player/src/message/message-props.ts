import type { Message, Tell } from '@cybershield/core';

export interface MessageProps<Kind extends Message['kind'] = Message['kind']> {
  message: Extract<Message, { kind: Kind }>;
  /** The clues to mark in it, once its question has been answered. */
  tells?: Tell[];
}
