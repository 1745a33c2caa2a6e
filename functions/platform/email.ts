import { SESv2Client, SendEmailCommand } from '@aws-sdk/client-sesv2';
import { renderEmail, type Email } from '#domain/platform/email';
import { SECOND } from '#domain/platform/time/units';
import { setting } from './settings';

const ses = new SESv2Client({});

/** The SDK sets no limit, and one hung request would outlast the function and lose its record of the rest. */
const GIVE_UP_AFTER = 15 * SECOND;

/** Resolves once SES has accepted the message. */
export async function sendEmail(to: string, email: Email): Promise<void> {
  const { subject, html, text } = renderEmail(email);
  const utf8 = (Data: string): { Data: string; Charset: string } => ({ Data, Charset: 'UTF-8' });
  await ses.send(
    new SendEmailCommand({
      FromEmailAddress: `Nightward <${setting('SENDER_ADDRESS')}>`,
      ConfigurationSetName: setting('EMAIL_CONFIGURATION_SET'),
      Destination: { ToAddresses: [to] },
      Content: { Simple: { Subject: utf8(subject), Body: { Html: utf8(html), Text: utf8(text) } } },
    }),
    { abortSignal: AbortSignal.timeout(GIVE_UP_AFTER) },
  );
}
