import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import { framedPage, messageSettings, sitePage, toolFrame } from './layout';
import { MESSAGES } from './messages';
import { isLearner, isTeacher, nameOf, type Site } from './site';
import { byId, type LineItem, type Person } from './state';

const PROGRESS: Record<string, string> = { Completed: 'Completed', Submitted: 'Handed in' };

/** The course, its activities and its gradebook, as the person named by `?as=` sees them. */
export function coursePages(site: Site): Hono {
  const { state } = site;

  function visit(c: Context) {
    const viewer = byId(state.people, c.req.query('as') ?? state.people.find(isLearner)?.id);
    const course = site.courseOf(viewer);
    const people = site.peopleIn(course).filter(({ status }) => status === 'Active');
    const option = (person: Person) =>
      html`<option value="${person.id}" ${person === viewer && 'selected'}>
        ${nameOf(person)}${isTeacher(person) && ' (teacher)'}
      </option>`;
    const viewAs = html`<form class="row">
      <label for="as">View as</label>
      <select id="as" name="as">
        ${people.map(option)}
      </select>
      <button>Switch</button>
    </form>`;
    const activities = state.activities.filter(({ courseId }) => courseId === course.id);
    return { viewer, course, people, activities, viewAs, as: `?as=${viewer.id}` };
  }

  function addButtons(as: string) {
    const tools = state.tools.filter(({ isActive, pickerUrl }) => isActive && pickerUrl);
    if (tools.length === 0)
      return html`<p>
        To add an activity, first <a href="/lms/admin${as}">add and activate a tool</a>.
      </p>`;
    const buttons = tools.flatMap(({ id, name, deployments }) =>
      deployments.map(
        (deployment, index) =>
          html`<a class="button main" href="/lms/tools/${id}${as}&deployment=${deployment}"
            >Add activity from ${name}${index > 0 && `, deployment ${index + 1}`}</a
          >`,
      ),
    );
    return html`<div class="row">${buttons}</div>`;
  }

  function cell(item: LineItem, person: Person) {
    const latest = site.scoresOf(item, person).at(-1);
    if (!latest || latest.grade === null) return html`<td><small>No grade</small></td>`;
    const progress = PROGRESS[latest.activityProgress] ?? 'In progress';
    return html`<td>
      <strong>${Number(latest.grade.toFixed(2))}</strong> <small>${progress}</small>
    </td>`;
  }

  return new Hono()
    .get('/course', (c) => {
      const { viewer, course, activities, viewAs, as } = visit(c);
      const rows = activities.map(
        ({ id, title, toolId }) =>
          html`<li>
            <a href="/lms/activities/${id}${as}">${title}</a>
            <small>External tool: ${byId(state.tools, toolId).name}</small>
          </li>`,
      );
      const content = html`<section>
        <h2>Activities</h2>
        ${
          rows.length > 0
            ? html`<ul>
                ${rows}
              </ul>`
            : html`<p>There are no activities yet.</p>`
        }
        ${isTeacher(viewer) ? addButtons(as) : html`<small>View as the teacher to add an activity.</small>`}
      </section>`;
      return sitePage(c, course.title, content, viewAs);
    })
    .get('/activities/:id', (c) => {
      const { activities, viewAs, as } = visit(c);
      const { id, title } = byId(activities, c.req.param('id'));
      const frame = toolFrame(state.switches, title, `/lms/activities/${id}/launch${as}`);
      return sitePage(c, title, frame, viewAs);
    })
    .get('/tools/:id', (c) => {
      const { id, name } = byId(state.tools, c.req.param('id'));
      const src = `/lms/tools/${id}/launch${new URL(c.req.url).search}`;
      return sitePage(c, 'Add activity', toolFrame(state.switches, name, src));
    })
    .get('/storage', (c) =>
      framedPage(c, {
        title: 'Storage',
        body: messageSettings(state.switches, true),
        script: MESSAGES,
      }),
    )
    .get('/grades', (c) => {
      const { viewer, course, people, viewAs } = visit(c);
      const items = state.lineItems.filter(({ courseId }) => courseId === course.id);
      const rows = (isTeacher(viewer) ? people.filter(isLearner) : [viewer]).map(
        (person) =>
          html`<tr>
            <th scope="row">${nameOf(person)}</th>
            ${items.map((item) => cell(item, person))}
          </tr>`,
      );
      const headings = items.map(
        ({ label, scoreMaximum }) =>
          html`<th scope="col">${label} <small>out of ${scoreMaximum}</small></th>`,
      );
      const table = html`<div class="scroll" role="region" aria-label="Grades" tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">Learner</th>
              ${headings}
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
      </div>`;
      const empty = html`<section>No activity has a grade column yet.</section>`;
      return sitePage(c, 'Gradebook', items.length > 0 ? table : empty, viewAs);
    });
}
