export interface Notice {
  title: string;
  text: string;
  /** The fix, for the learner to pass on. */
  forAdmin?: string;
  retry?: () => void;
}

const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
) => Object.assign(document.createElement(tag), properties);

/** The part of the package's page that is ours to fill. */
const stage = () => document.getElementById('stage') ?? document.body;

export const show = (content: Element) => stage().replaceChildren(content);

/** Says why there is no course, in place of it. */
export function showNotice({ title, text, forAdmin, retry }: Notice): void {
  const notice = element('div', { className: 'notice' });
  notice.setAttribute('role', 'alert');
  notice.append(element('h2', { textContent: title }), element('p', { textContent: text }));
  if (forAdmin) notice.append(element('p', { textContent: `For your administrator: ${forAdmin}` }));
  if (retry) notice.append(element('button', { textContent: 'Try again', onclick: retry }));
  show(notice);
}

/** Puts a line above the course, or with null takes it away. */
export function showWarning(text: string | null): void {
  const shown = document.querySelector('.warning');
  if (text === null) return shown?.remove();
  if (shown?.textContent === text) return;
  shown?.remove();
  const warning = element('p', { className: 'warning', textContent: text });
  warning.setAttribute('role', 'alert');
  stage().before(warning);
}
