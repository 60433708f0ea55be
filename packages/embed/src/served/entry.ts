import { headStart } from './head-start';
import type * as Player from './player';

/** The hashed names of the player's script, and of those that draw a video. The build fills them in. */
declare const FILES: { player: string; video: string[] };

// Served as /embed/v1/cyber.js, so the script's own origin is the server.
const server = new URL(import.meta.url).origin;
const beside = (name: string) => new URL(name, import.meta.url).href;

const player = import(beside(FILES.player)) as Promise<typeof Player>;
const handOver = headStart(server, FILES.video.map(beside));
(await player).defineElements({ server, fetch: handOver() });
