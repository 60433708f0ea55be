const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };
const unescape = (text: string) =>
  text.replace(/&(amp|lt|gt|quot|#39);/g, (_, name: string) => ENTITIES[name]!);
const attribute = (tag: string, name: string) =>
  unescape(new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? '');

export interface Form {
  action: string;
  fields: Record<string, string>;
}

function readPage({ url, status, headers }: Response, html: string) {
  const [formTag] = /<form\b[^>]*>/.exec(html) ?? [];
  const inputs = html.match(/<input\b[^>]*type="hidden"[^>]*>/g) ?? [];
  const data = /<script\b[^>]*id="launch-data"[^>]*>(.*?)<\/script>/s.exec(html)?.[1];
  const words = html.replace(/<(head|script)\b.*?<\/\1>|<[^>]+>/gs, ' ');
  const form: Form | undefined =
    formTag === undefined
      ? undefined
      : {
          action: new URL(attribute(formTag, 'action'), url).href,
          fields: Object.fromEntries(
            inputs.map((tag) => [attribute(tag, 'name'), attribute(tag, 'value')]),
          ),
        };
  return {
    ...{ url, status, headers, html, form },
    /** What a person would read. */
    text: unescape(words).replace(/\s+/g, ' ').trim(),
    /** What the tool hands to its front end after a launch. */
    data: data && JSON.parse(data),
  };
}
export type VisitedPage = ReturnType<typeof readPage>;

/** As much of a browser as a launch needs: cookies, redirects, and the LMS's self-posting forms. */
export function launchBrowser({ keepsCookies = true, headers = {} } = {}) {
  const jars = new Map<string, Map<string, string>>();

  /** Gets an address, or posts a form to it, and follows redirects. */
  async function open(url: string, fields?: Form['fields']): Promise<VisitedPage> {
    const { host } = new URL(url);
    const jar = jars.get(host) ?? new Map<string, string>();
    if (keepsCookies) jars.set(host, jar);
    const cookies = [...jar].map((pair) => pair.join('=')).join('; ');
    const reply = await fetch(url, {
      ...(fields && { method: 'POST', body: new URLSearchParams(fields) }),
      headers: { Accept: 'text/html', ...(cookies && { Cookie: cookies }), ...headers },
      redirect: 'manual',
    });
    for (const line of reply.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (/Max-Age=0/i.test(line)) jar.delete(name!);
      else jar.set(name!, value!);
    }
    const html = await reply.text();
    const next = reply.headers.get('Location');
    return next ? open(new URL(next, url).href) : readPage(reply, html);
  }

  const submit = ({ action, fields }: Form) => open(action, fields);

  /** Goes on through the LMS's forms, and stops short of posting one that has the field `until`. */
  async function follow(from: string | Form, until?: 'login_hint' | 'id_token') {
    let page = await (typeof from === 'string' ? open(from) : submit(from));
    while (page.html.includes('id="relay"') && !(until && until in page.form!.fields))
      page = await submit(page.form!);
    return page;
  }

  return { open, submit, follow };
}
