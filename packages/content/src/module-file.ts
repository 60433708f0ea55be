import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { moduleSchema, type Module } from '@cybershield/core';
import { hashOf } from './hash';
import type { Fault } from './schema-faults';
import { readTrack, type MediaFiles } from './tracks';
import { fieldsOf } from './walk';
import { openYaml } from './yaml-file';

export function missingIllustrations(root: string, data: unknown): Fault[] {
  return fieldsOf(data).flatMap(({ key, value, path }) => {
    const file = `illustrations/${String(value)}.svg`;
    return key === 'illustration' && !existsSync(join(root, file))
      ? [{ path, message: `There is no ${file}. Add it, or name another` }]
      : [];
  });
}

/** Replaces each `track: name` with that recording. */
function resolveTracks(root: string, data: unknown, media: MediaFiles): Fault[] {
  return fieldsOf(data).flatMap(({ parent, key, value, path }) => {
    if (key !== 'track' || typeof value !== 'string') return [];
    const kind = parent.type === 'video' ? 'video' : 'audio';
    const track = readTrack(join(root, 'media'), value, kind, media);
    parent.track = track;
    return 'missing' in track
      ? [
          {
            path,
            message: `There is no ${track.missing}. Render it, as docs/contributor/media.md describes`,
          },
        ]
      : [];
  });
}

export function readModule(root: string, file: string, media: MediaFiles): Module {
  const yaml = openYaml(file);
  yaml.refuse(resolveTracks(root, yaml.value, media));
  const module = yaml.parse(moduleSchema, yaml.value);
  const name = basename(file, '.yaml');
  yaml.refuse([
    ...(module.id === name ? [] : [{ path: ['id'], message: `Use the file's name, "${name}"` }]),
    ...missingIllustrations(root, module),
  ]);
  return { ...module, version: hashOf(JSON.stringify(module)) };
}
