import { createPrivateKey, sign } from 'node:crypto';
import { decodeJwt } from 'jose';
import { BASICS } from '../../support/api';
import { launchBrowser } from '../../support/lms-browser';
import { NOBODY } from './callers';
import { formOf } from './calls';
import { toJson } from './odd-values';
import type { Referee } from './referee';
import type { World } from './world';

type Fields = Record<string, unknown>;
type Step = 'login' | 'check' | 'header' | 'claims' | 'launch' | 'register' | 'keys';

/** What to change on the way, and whether to send forms by GET. */
export type Detour = Partial<Record<Step, (fields: Fields) => Fields>> & { byGet?: boolean };

const encode = (part: Fields) => Buffer.from(toJson(part)).toString('base64url');

/** What an LMS and a browser do at the LTI endpoints, with every request put before the referee. */
export async function ltiJourneys(world: World, referee: Referee) {
  const { shop, lms, ours } = world;
  const jwk = await lms.keys.current();
  const key = createPrivateKey({ key: jwk, format: 'jwk' });
  const taken = (detour: Detour, step: Step, fields: Fields) => detour[step]?.(fields) ?? fields;

  function knock(path: string, fields: Fields, { byGet }: Detour, Cookie = '') {
    // An id_token is longer than `formOf` allows a value to be.
    const { id_token: token, ...rest } = fields;
    const isWhole = typeof token === 'string' && /^[\w.-]+$/.test(token);
    const form = isWhole ? `${formOf(rest)}&id_token=${token}` : formOf(fields);
    const call = byGet
      ? { method: 'GET', target: `${path}?${form}` }
      : { method: 'POST', target: path, body: form };
    return referee.send(NOBODY, { ...call, headers: { Cookie }, says: toJson(fields) });
  }

  /** Does with a pass whatever its page would. */
  async function useLaunch({ view, pass }: { view: string; pass: string }) {
    const caller = { name: view, scheme: 'ltiPass', headers: { Authorization: `Bearer ${pass}` } };
    const post = (path: string, body: object) =>
      referee.send(caller, { method: 'POST', target: `/api/v1/lti/${path}`, body: toJson(body) });
    if (view === 'learner') await post('learner-token', {});
    if (view === 'picker') await post('links', { items: [{ courseId: BASICS }] });
    if (view === 'teacher')
      await referee.send(caller, { method: 'GET', target: '/api/v1/lti/class' });
    await referee.deliver(`a ${view}'s launch`, caller);
    return view;
  }

  /** Records a launch by the stand-in, to repeat. A repeat gives the view that it opened, if any. */
  async function recorded(url: string) {
    const browser = launchBrowser();
    const { form } = await browser.follow(url, 'login_hint');
    const claims = decodeJwt((await browser.follow(form!, 'id_token')).form!.fields.id_token!);
    const login = { ...Object.fromEntries(new URL(form!.action).searchParams), ...form!.fields };
    referee.reset();

    async function repeat(detour: Detour): Promise<string | undefined> {
      const started = await knock('/lti/login', taken(detour, 'login', login), detour);
      const state = started.headers.get('Location')?.split('state=')[1];
      if (!state) return undefined;
      const cookie = started.headers.getSetCookie()[0]!.split(';')[0];
      const checked = await knock(
        '/lti/login/check',
        taken(detour, 'check', { state }),
        detour,
        cookie,
      );
      const nonce = /nonce=([\w-]+)/.exec(checked.headers.get('Location') ?? '')?.[1];
      if (!nonce) return undefined;
      const iat = Math.floor(shop.deps.clock() / 1000);
      const content = [
        encode(taken(detour, 'header', { alg: 'RS256', typ: 'JWT', kid: jwk.kid })),
        encode(taken(detour, 'claims', { ...claims, nonce, iat, exp: iat + 600 })),
      ].join('.');
      const id_token = `${content}.${sign('sha256', Buffer.from(content), key).toString('base64url')}`;
      const { text } = await knock(
        '/lti/launch',
        taken(detour, 'launch', { state, id_token }),
        { ...detour, byGet: false },
        cookie,
      );
      const data = /id="launch-data"[^>]*>(.*?)<\/script>/s.exec(text)?.[1];
      return data && useLaunch(JSON.parse(data));
    }
    return repeat;
  }

  return {
    learner: await recorded(lms.urls.launch(ours.withoutColumn, ours.student)),
    teacher: await recorded(lms.urls.launch(ours.activity, ours.teacher)),
    picker: await recorded(lms.urls.picker(ours.tool, ours.teacher)),
    async register(detour: Detour) {
      const fields = Object.fromEntries(
        new URL(lms.registrationUrl(world.invitation)).searchParams,
      );
      const { ok } = await knock('/lti/register', taken(detour, 'register', fields), detour);
      return ok ? 'register' : undefined;
    },
    async keys(detour: Detour) {
      const fields = taken(detour, 'keys', { connection: ours.connectionId });
      return (await knock('/lti/keys', fields, { byGet: true })).ok ? 'keys' : undefined;
    },
  };
}

export type Journeys = Awaited<ReturnType<typeof ltiJourneys>>;
