import type { Certificate } from '@cybershield/core';
import { useEffect, useState } from 'react';
import type { Player } from '../store/player';
import type { PlayerState } from '../store/state';
import { waitOut } from '../store/wait-out';

const PAGE_SIZE = 10;

const completions = ({ progress }: PlayerState) =>
  progress
    .flatMap(({ completedAt }) => completedAt ?? [])
    .sort()
    .join();

interface Loaded {
  /** Whose they are: another person's player must never show them. */
  player: Player;
  list: Certificate[];
  total: number;
}

/** The learner's certificates, newest first, a page at a time. `list` is null until the first page. */
export function useCertificates(player: Player | undefined) {
  const [request, setRequest] = useState({ player, offset: 0 });
  const [latest, setLoaded] = useState<Loaded | null>(null);
  const [settled, setSettled] = useState<{ request: object; failed: boolean } | null>(null);
  const loaded = latest?.player === player ? latest : null;

  useEffect(
    () =>
      player?.store.subscribe((now, before) => {
        // A course completed in any component on the page brings a certificate.
        const hasEarned = before.catalogue && completions(now) !== completions(before);
        const hasRecovered = before.problem && !now.problem;
        if (hasEarned || hasRecovered) setRequest({ player, offset: 0 });
      }),
    [player],
  );

  useEffect(() => {
    if (!player) return;
    let current = true;
    const offset = request.player === player ? request.offset : 0;
    const page = waitOut(() => player.backend.listCertificates({ limit: PAGE_SIZE, offset }));
    player.watch(page).then(
      ({ certificates, total }) => {
        if (!current) return;
        // One issued between two pages pushes a certificate onto both.
        const isNew = ({ id }: Certificate) => !certificates.some((each) => each.id === id);
        setLoaded((before) => ({
          player,
          list: [...(before?.list.slice(0, offset).filter(isNew) ?? []), ...certificates],
          total: certificates.length < PAGE_SIZE ? 0 : total,
        }));
        setSettled({ request, failed: false });
      },
      (error: unknown) => {
        if (!current) return;
        player.report(error);
        setSettled({ request, failed: true });
      },
    );
    return () => {
      current = false;
    };
  }, [player, request]);

  const loading = settled?.request !== request;
  return {
    list: loaded?.list ?? null,
    loading,
    failed: settled?.failed === true,
    hasMore: loaded !== null && loaded.list.length < loaded.total,
    /** Fetches the next page, or the one that failed. */
    loadMore: () => setRequest({ player, offset: loaded?.list.length ?? 0 }),
  };
}
