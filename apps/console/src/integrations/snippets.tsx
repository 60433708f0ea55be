import { useSite } from '@cybershield/site';
import { Alert, Card, Select } from '@cybershield/ui';
import { useList } from '../kit/dashboard/use-list';
import { CourseSelect } from '../learning/courses/course-select';
import { Snippet } from './snippet';

const tokenRoute = (baseUrl: string) => `app.post('/training-token', async (req, res) => {
  if (!req.user) return res.sendStatus(401);
  const { id, name, email } = req.user;
  const reply = await fetch('${baseUrl}/api/v1/learner-tokens', {
    method: 'POST',
    headers: {
      Authorization: \`Bearer \${process.env.CYBERSHIELD_API_KEY}\`,
      'Content-Type': 'application/json',
    },
    body: JSON.stringify({ externalId: id, name, email }),
  });
  res.status(reply.status).json(await reply.json());
});`;

export function Snippets(props: { organisationId: string; hasOrigin: boolean }) {
  const { baseUrl, courses } = useSite();
  const { query, change } = useList({
    filters: { login: ['pop-up'], course: courses.map(({ id }) => id) },
  });
  const attributes = [
    query.course && `course="${query.course}"`,
    query.login ? `org="${props.organisationId}"` : 'token-url="/training-token"',
  ];
  const markup = [
    `<script type="module" src="${baseUrl}/embed/v1/cyber.js"></script>`,
    `<cyber-course ${attributes.filter(Boolean).join(' ')}></cyber-course>`,
  ];
  return (
    <Card title="Put the training on your site" description="Copy this, or pass it to a developer.">
      <div className="space-y-4">
        <div className="grid max-w-3xl gap-4 sm:grid-cols-2">
          <Select
            label="How people log in"
            value={query.login ?? ''}
            onChange={({ target }) => change({ login: target.value })}
          >
            <option value="">Token route on your server</option>
            <option value="pop-up">Pop-up sign-in</option>
          </Select>
          <CourseSelect
            label="What they see"
            value={query.course ?? ''}
            onChange={({ target }) => change({ course: target.value })}
          />
        </div>
        <p className="text-sm text-muted">
          {query.login
            ? 'For a site that cannot run code on a server. People log in with the accounts that you create here.'
            : 'People who are logged in to your site go straight in, and each newcomer takes a seat. Put a key with tokens:create in CYBERSHIELD_API_KEY.'}
        </p>
        {!props.hasOrigin && (
          <Alert tone="warning">Allow your site’s origin above first, or it will be refused.</Alert>
        )}
        <Snippet title="In your page" code={markup.join('\n')} />
        {!query.login && <Snippet title="On your server (Express)" code={tokenRoute(baseUrl)} />}
      </div>
    </Card>
  );
}
