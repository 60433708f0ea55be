import { DEFAULT_LOOK, palettesFor, productNameOf, type Brand } from '@cybershield/core';
import { html } from 'hono/html';
import { z } from 'zod';

/** What an e-mail says. Every field is plain text. */
export const emailContentSchema = z.object({
  subject: z.string(),
  heading: z.string(),
  paragraphs: z.array(z.string()),
  /** A list, after the paragraphs. */
  items: z.array(z.object({ title: z.string(), detail: z.string() })).optional(),
  action: z.object({ label: z.string(), url: z.string() }).optional(),
  /** Small print: how long a link lasts, and what to do if the message is a surprise. */
  note: z.string().optional(),
  /** About the subscription, so never in the customer's brand. */
  isFromOperator: z.literal(true).optional(),
  /** An invitation that they did not ask for, so is held while they have yet to start or are away. */
  waitsForWork: z.literal(true).optional(),
});
export type Email = z.infer<typeof emailContentSchema>;

type Look = Pick<Brand, 'productName' | 'logo' | 'colours' | 'radius'>;

const OURS: Look = {
  productName: productNameOf(null),
  logo: null,
  colours: palettesFor(DEFAULT_LOOK.accent),
  radius: DEFAULT_LOOK.radius,
};

/** The logo travels with the message, as an attachment of this name. */
export const LOGO_SOURCE = 'cid:logo@brand';
const FONT = "font-family:Inter,-apple-system,'Segoe UI',Roboto,Arial,sans-serif";
const BODY = `margin:0 0 16px;font-size:16px;line-height:1.55;color:#172033;overflow-wrap:anywhere`;
const SMALL = 'font-size:13px;line-height:1.5;color:#566178';

function masthead({ productName, logo }: Look) {
  const name = html`<td style="font-size:19px;font-weight:700;color:#172033;${FONT}">
    ${productName}
  </td>`;
  const scale = logo ? Math.min(160 / logo.width, 40 / logo.height) : 0;
  const picture =
    logo &&
    html`<td bgcolor="${logo.backdrop}" style="padding:6px;border-radius:4px">
        <img
          src="${LOGO_SOURCE}"
          alt=""
          width="${Math.ceil(logo.width * scale)}"
          height="${Math.ceil(logo.height * scale)}"
          style="display:block"
        />
      </td>
      <td width="12"></td>`;
  return html`<table role="presentation" cellpadding="0" cellspacing="0">
    <tr>
      ${picture}${name}
    </tr>
  </table>`;
}

function button({ label, url }: NonNullable<Email['action']>, { colours, radius }: Look) {
  const { accent, onAccent, text } = colours.light;
  const link = `display:inline-block;padding:13px 26px;color:${onAccent};font-size:16px;font-weight:600;text-decoration:none;${FONT}`;
  return html`<table role="presentation" cellpadding="0" cellspacing="0" style="margin:24px 0">
      <tr>
        <td bgcolor="${accent}" style="border-radius:${Math.round(radius * 0.8)}px">
          <a href="${url}" style="${link}">${label}</a>
        </td>
      </tr>
    </table>
    <p style="margin:0;${SMALL};word-break:break-all">
      Or paste this address into your browser:<br />
      <a href="${url}" style="color:${text}">${url}</a>
    </p>`;
}

const item = ({ title, detail }: NonNullable<Email['items']>[number]) =>
  html`<p style="${BODY};margin:0;padding:12px 0;border-top:1px solid #dfe4ee">
    <strong>${title}</strong><br /><span style="font-size:14px;color:#566178">${detail}</span>
  </p>`;

/** Tables and inline styles, which is all that Outlook keeps. It loads nothing, so tracks nobody. */
function asHtml(
  { subject, heading, paragraphs, items, action, note }: Email,
  sentBy: string,
  look: Look,
): string {
  const card = `padding:32px 28px;border:1px solid #dfe4ee;border-top:4px solid ${look.colours.light.accent};border-radius:${look.radius}px;${FONT}`;
  const page = html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${subject}</title>
      </head>
      <body style="margin:0;padding:24px 12px;background:#f4f6fb">
        <table
          role="presentation"
          align="center"
          width="100%"
          cellpadding="0"
          cellspacing="0"
          style="max-width:560px;margin:0 auto"
        >
          <tr>
            <td style="padding:0 4px 16px">${masthead(look)}</td>
          </tr>
          <tr>
            <td bgcolor="#ffffff" style="${card}">
              <h1 style="margin:0 0 18px;font-size:23px;line-height:1.25;color:#172033">
                ${heading}
              </h1>
              ${paragraphs.map((text) => html`<p style="${BODY}">${text}</p>`)} ${items?.map(item)}
              ${action && button(action, look)}
            </td>
          </tr>
          <tr>
            <td style="padding:16px 4px;${SMALL};${FONT}">
              ${note && html`<p style="margin:0 0 8px">${note}</p>`} ${sentBy}
            </td>
          </tr>
        </table>
      </body>
    </html>`;
  // Hono's template gives a promise only when one is put into it.
  return (page as string).toString();
}

function asText({ heading, paragraphs, items, action, note }: Email, sentBy: string): string {
  const link = action && `${action.label}:\n${action.url}`;
  const list = items?.map(({ title, detail }) => `- ${title}\n  ${detail}`).join('\n');
  const parts = [heading, ...paragraphs, list, link, note, sentBy];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

export function layOut(content: Email, baseUrl: string, brand?: Look) {
  const look = brand ?? OURS;
  const sentBy = `Sent by ${look.productName} at ${new URL(baseUrl).host}`;
  return {
    subject: content.subject,
    html: asHtml(content, sentBy, look),
    text: asText(content, sentBy),
  };
}

/** For showing a message in a browser, which has no attachments. */
export const withLogoInside = ({ html, logo }: { html: string; logo?: string }) =>
  html.replace(`"${LOGO_SOURCE}"`, `"data:image/png;base64,${logo}"`);
