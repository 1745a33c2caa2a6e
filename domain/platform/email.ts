import escapeHtml from 'escape-html';

/** What an email says. Everything here is plain text; `renderEmail` does the escaping. */
export interface Email {
  subject: string;
  heading: string;
  /** A colour for the bar beside the heading. Only alarms use one, for their priority. */
  accent?: string;
  paragraphs: string[];
  facts?: [label: string, value: string][];
  link?: { label: string; url: string };
}

const MAX_SUBJECT_LENGTH = 150;

/** One narrow column with large type, which reads well on a phone. */
export function renderEmail(email: Email): { subject: string; html: string; text: string } {
  const { heading, accent = '#0f141a', paragraphs, facts = [], link } = email;
  const factRows = facts.map(
    ([label, value]) =>
      `<tr><th align="left" valign="top" style="padding:4px 16px 4px 0;font-weight:400;color:#5f6b7a">${escapeHtml(label)}</th>` +
      `<td style="padding:4px 0">${escapeHtml(value)}</td></tr>`,
  );
  const html = [
    '<!doctype html><html lang="en"><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    '<body style="margin:0 auto;padding:16px;max-width:480px;font:17px/1.45 Arial,sans-serif;color:#0f141a;background:#fff">',
    `<h1 style="font-size:22px;border-left:6px solid ${accent};padding-left:12px">${escapeHtml(heading)}</h1>`,
    ...paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`),
    facts.length > 0 ? `<table>${factRows.join('')}</table>` : '',
    link
      ? `<p><a href="${escapeHtml(link.url)}" style="display:block;padding:14px;border-radius:24px;background:#006ce0;color:#fff;font-weight:700;text-align:center;text-decoration:none">${escapeHtml(link.label)}</a></p>`
      : '',
    '<p style="font-size:14px;color:#5f6b7a">Sent by Nightward</p></body></html>',
  ].join('\n');
  const text = [
    heading,
    ...paragraphs,
    facts.map(([label, value]) => `${label}: ${value}`).join('\n'),
    link && `${link.label}: ${link.url}`,
  ]
    .filter(Boolean)
    .join('\n\n');
  return {
    subject: email.subject.replace(/\p{Cc}+/gu, ' ').slice(0, MAX_SUBJECT_LENGTH),
    html,
    text,
  };
}
