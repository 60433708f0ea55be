import { useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { useProductName } from '../brand/brand';

export const fullTitle = (title: string, productName: string) => `${title} | ${productName}`;

/** Names the browser's tab, where a page knows better than its entry in the route table. */
export function usePageTitle(title: string | undefined): void {
  const productName = useProductName();
  useEffect(() => {
    if (title) document.title = fullTitle(title, productName);
  }, [title, productName]);
}

function focus(element: HTMLElement) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Moves the focus to the page's title. */
export function focusPage(): void {
  const start = document.querySelector<HTMLElement>('#main h1') ?? document.getElementById('main');
  if (start) focus(start);
}

/** How far down each entry in the history was left. */
const places = new Map<string, number>();

function useRememberedPlace(key: string) {
  useEffect(() => {
    const remember = () => {
      // Once the history has moved on, any scrolling belongs to the next page.
      const current = (history.state as { key?: string } | null)?.key ?? 'default';
      if (current === key) places.set(key, scrollY);
    };
    // A click can come before the event for the last scroll.
    const types = ['scroll', 'click'];
    for (const type of types) addEventListener(type, remember, true);
    return () => types.forEach((type) => removeEventListener(type, remember, true));
  }, [key]);
}

/** The last page stays up while the next one loads. Browser tests tell them apart by this mark. */
function useDrawnMark(key: string) {
  useEffect(() => {
    document.documentElement.dataset.drawn = key;
    return () => void delete document.documentElement.dataset.drawn;
  }, [key]);
}

/**
 * Does after a navigation what a page load would: goes to the #fragment or the top, and moves the
 * focus there for screen readers. A page that stays and still holds the focus is left alone,
 * as is one that navigates with the state `{ keepsFocus: true }` and moves the focus itself.
 */
export function useFocusAfterNavigation(): void {
  const location = useLocation();
  const wentBack = useNavigationType() === NavigationType.Pop;
  const previous = useRef(location);
  useRememberedPlace(location.key);
  useDrawnMark(location.key);

  useEffect(() => {
    const from = previous.current;
    previous.current = location;
    const main = document.getElementById('main');
    if (from === location || !main) return;
    if (!wentBack && (location.state as { keepsFocus?: boolean } | null)?.keepsFocus) return;

    const target = document.getElementById(location.hash.slice(1));
    const pageHasFocus = main.querySelector(':focus') !== null;
    if (!target && (from.pathname === location.pathname || pageHasFocus)) return;
    if (target) focus(target);
    else focusPage();
    // On Back the browser restores the place, but too early if another page had to be drawn.
    if (wentBack && from.pathname === location.pathname) return;
    const place = wentBack ? places.get(location.key) : undefined;
    if (target && place === undefined) target.scrollIntoView();
    else scrollTo(0, place ?? 0);
  }, [location, wentBack]);
}
