import type { LaunchApi } from '../api';

/** A choice is named "course", or "course/module". */
export const choiceOf = (courseId: string, moduleId?: string) =>
  moduleId ? `${courseId}/${moduleId}` : courseId;

/** Has the server sign the choices, and takes them to the LMS. With none, the LMS adds nothing. */
export async function replyWith(api: LaunchApi, choices: string[]): Promise<void> {
  const items = choices.map((choice) => {
    const [courseId = '', moduleId = null] = choice.split('/');
    return { courseId, moduleId };
  });
  const { returnUrl, jwt } = await api.post('/api/v1/lti/links', { body: { items } });
  const form = Object.assign(document.createElement('form'), { method: 'post', action: returnUrl });
  const field = { type: 'hidden', name: 'JWT', value: jwt };
  form.append(Object.assign(document.createElement('input'), field));
  document.body.append(form);
  form.submit();
}
