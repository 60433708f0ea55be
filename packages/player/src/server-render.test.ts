import { createElement, type FunctionComponent } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import * as player from './index';

const server = 'https://training.example';

test.each([
  'CyberCourse',
  'CyberQuiz',
  'CyberFlashcards',
  'CyberProgress',
  'CyberCertificate',
] as const)('on a server %s renders an empty frame, and asks for no token', (name) => {
  const getToken = vi.fn();
  const props = {
    server,
    course: 'basics',
    module: 'one',
    getToken,
    theme: 'dark',
    className: 'card',
    style: { margin: 4 },
  };
  const html = renderToString(createElement(player[name] as FunctionComponent<object>, props));
  expect(html).toMatch(
    /^<div class="cy-frame card" style="margin:4px"><div [^>]*data-theme="dark"[^>]*><\/div><\/div>$/,
  );
  expect(getToken).not.toHaveBeenCalled();
});

test("on a server the hooks are loading, and components take their provider's theme", () => {
  const Status = () => `${player.useTraining().status}, ${player.useLearnerCertificates().status}`;
  const inside = [createElement(Status), createElement(player.CyberProgress)];
  const html = renderToString(
    createElement(player.CyberProvider, { server, theme: 'dark' }, ...inside),
  );
  expect(html).toMatch(/^loading, loading<div [^>]*><div [^>]*data-theme="dark"/);
  expect(() => renderToString(createElement(Status))).toThrow('inside a <CyberProvider>');
});
