/**
 * For `timeupdate`. A browser plays on inside a closed dialog, tab or drawer, where the learner
 * cannot stop it. An audio element is never drawn itself, so its parent is asked.
 */
export function pauseIfHidden(media: HTMLMediaElement): void {
  const box = media.parentElement;
  // Safari has `checkVisibility` only from 17.4.
  const isShown = box?.checkVisibility?.({ checkVisibilityCSS: true }) ?? box?.offsetWidth;
  if (!isShown) media.pause();
}
