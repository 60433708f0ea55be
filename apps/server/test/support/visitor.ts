import { generateSync } from 'otplib';

export interface Reply {
  status: number;
  /** Such as "200" or "401 SIGN_IN_REQUIRED". */
  outcome: string;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each test knows what it asked for
  body: any;
  headers: Headers;
}

/** A browser's part in a session: it keeps the cookie. Paths are under /api/v1. */
export function testVisitor(server: string, always: Record<string, string> = {}) {
  let cookie = '';

  async function call(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Reply> {
    const response = await fetch(`${server}/api/v1${path}`, {
      method,
      headers: { ...(cookie && { Cookie: cookie }), ...always, ...headers },
      body: method === 'GET' ? undefined : JSON.stringify(body ?? {}),
    });
    for (const line of response.headers.getSetCookie()) {
      cookie = /Max-Age=0/i.test(line) ? '' : line.split(';')[0]!;
    }
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const reply = isJson ? await response.json() : await response.text();
    const outcome = [response.status, reply.error?.code].filter(Boolean).join(' ');
    return { status: response.status, outcome, body: reply, headers: response.headers };
  }

  const get = (path: string) => call('GET', path);
  const post = (path: string, body?: unknown) => call('POST', path, body);

  /** Answers the sum too, where one is asked for. */
  async function signIn({ email, password }: { email: string; password: string }) {
    const reply = await post('/auth/sign-in', { email, password });
    if (reply.outcome !== '400 CAPTCHA_REQUIRED') return reply;
    const { terms, token } = (await get('/auth/captcha')).body;
    const captcha = { token, answer: String(terms[0] + terms[1]) };
    return post('/auth/sign-in', { email, password, captcha });
  }

  const session = async () => (await get('/session')).body.session;
  return { call, get, post, signIn, session, cookie: () => cookie };
}

export type TestVisitor = ReturnType<typeof testVisitor>;

export const totpCode = (secret: string, time: number): string =>
  generateSync({ secret, epoch: Math.floor(time / 1000) });
