import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import Fastify from 'fastify';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { mailboxPage } from './page.ts';

export interface ReceivedMail {
  to: string[];
  subject: string;
  text: string;
  html: string;
  links: string[];
  attachments?: { name: string; base64: string }[];
  received_at: string;
}

export interface Mailbox {
  url: string;
  smtpUrl: string;
  /** Oldest first. Also served as `/messages.json`. */
  messages: ReceivedMail[];
  close(): Promise<void>;
}

async function readMail(source: NodeJS.ReadableStream, to: string[]): Promise<ReceivedMail> {
  const {
    subject = '',
    text = '',
    html = '',
    ...mail
  } = await PostalMime.parse(await buffer(source), { attachmentEncoding: 'base64' });
  const attachments = mail.attachments.map(({ filename, content }) => ({
    name: filename ?? 'file',
    base64: content as string,
  }));
  return {
    to,
    subject,
    text,
    html,
    attachments,
    links: text.match(/https?:\/\/\S+/g) ?? [],
    received_at: new Date().toISOString(),
  };
}

const MAX_WEBHOOK_BYTES = 20 * 1024 * 1024;
const WEBHOOK_CHARACTERS_SHOWN = 4000;

interface Delivery {
  type?: string;
  data?: { number?: string };
}

function webhookAsMail(body: Delivery): ReceivedMail {
  const subject = ['Webhook', body.type, body.data?.number].filter(Boolean).join(' ');
  const text = JSON.stringify(body, null, 2).slice(0, WEBHOOK_CHARACTERS_SHOWN);
  return { to: ['the billing system'], subject, text, html: '', links: [], received_at: new Date().toISOString() };
}

/** Keeps what it is sent, by SMTP or as a POST to `/webhooks`, and shows it on a page. Port 0 takes any free one. */
export async function startMailbox({ pagePort = 0, smtpPort = 0 } = {}): Promise<Mailbox> {
  const messages: ReceivedMail[] = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      readMail(
        stream,
        envelope.rcptTo.map(({ address }) => address),
      ).then((mail) => {
        messages.push(mail);
        done();
      }, done);
    },
  });
  await new Promise<void>((resolve, reject) => smtp.on('error', reject).listen(smtpPort, '127.0.0.1', resolve));

  const site = Fastify({ forceCloseConnections: true });
  site.get('/', (_request, reply) => reply.type('text/html; charset=utf-8').send(mailboxPage(messages).text));
  site.get('/messages.json', async () => messages);
  site.post('/webhooks', { bodyLimit: MAX_WEBHOOK_BYTES }, ({ body }, reply) => {
    messages.push(webhookAsMail(body as Delivery));
    return reply.status(204).send();
  });
  return {
    url: await site.listen({ port: pagePort, host: '127.0.0.1' }),
    smtpUrl: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    messages,
    async close() {
      await Promise.all([site.close(), new Promise<void>((resolve) => smtp.close(resolve))]);
    },
  };
}
