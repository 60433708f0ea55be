/** Keeps the LMS's page from jumping while a lesson loads. */
const LEAST_HEIGHT = 480;

/** Asks the LMS to keep its frame as tall as `content`. One that does not listen leaves it to scroll. */
export function fitFrameTo(content: HTMLElement): void {
  if (parent === window) return;
  let asked = 0;
  new ResizeObserver(() => {
    const height = Math.max(LEAST_HEIGHT, Math.ceil(content.getBoundingClientRect().height));
    if (height === asked) return;
    asked = height;
    // A height is no secret, and the page's policy lets only the LMS be its parent.
    parent.postMessage({ subject: 'lti.frameResize', message_id: `height-${height}`, height }, '*');
  }).observe(content);
}
