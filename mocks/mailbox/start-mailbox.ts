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
  const { subject = '', text = '', html = '' } = await PostalMime.parse(await buffer(source));
  return { to, subject, text, html, links: text.match(/https?:\/\/\S+/g) ?? [], received_at: new Date().toISOString() };
}

/** An SMTP server that keeps what it is sent, and a page that shows it. Port 0 takes any free one. */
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
  return {
    url: await site.listen({ port: pagePort, host: '127.0.0.1' }),
    smtpUrl: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    messages,
    async close() {
      await Promise.all([site.close(), new Promise<void>((resolve) => smtp.close(resolve))]);
    },
  };
}
