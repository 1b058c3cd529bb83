import { createTransport, type SendMailOptions } from 'nodemailer';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import type { Context } from '../platform/context.ts';
import { accessToken, forgetAccessToken } from './access-token.ts';
import { mailTlsPolicy } from './tls-policy.ts';

interface SmtpFailure extends Error {
  code?: string;
  response?: string;
  responseCode?: number;
}

/**
 * Senders read these messages. A configuration error is retried, so that the mail is sent once it has been corrected.
 */
function explain({ code, message, response, responseCode = 0 }: SmtpFailure): AppError {
  if (code === 'EAUTH') {
    return new AppError('UNAVAILABLE', "The mail server refused Headroom's sign-in. An IT admin must check it.");
  }
  if (code === 'ETLS') {
    return new AppError(
      'UNAVAILABLE',
      'The mail server offers no TLS, so nothing was sent to it. An IT admin must check SMTP_URL and SMTP_REQUIRE_TLS.',
    );
  }
  if (/certificate/i.test(message)) {
    return new AppError(
      'UNAVAILABLE',
      "The mail server's certificate is not trusted. An IT admin can name its authority in NODE_EXTRA_CA_CERTS.",
    );
  }
  if (!response) return new AppError('UNAVAILABLE', 'The mail server could not be reached.');
  const isFinal = responseCode >= 500 && (code === 'EENVELOPE' || code === 'EMESSAGE');
  return new AppError(isFinal ? 'REFUSED' : 'UNAVAILABLE', `The mail server answered: ${response}`);
}

/** Hands one message to the mail server, within the time-out. */
export async function sendBySmtp(ctx: Context, message: SendMailOptions, stopping: AbortSignal): Promise<void> {
  const { env } = ctx;
  const url = new URL(env.SMTP_URL ?? '');
  const requireTLS = (await mailTlsPolicy(ctx)) === 'require';
  const timeout = AbortSignal.timeout(Math.round(env.SMTP_TIMEOUT_SECONDS * 1000));
  const signal = AbortSignal.any([stopping, timeout]);
  const auth = env.SMTP_OAUTH_TOKEN_URL
    ? {
        type: 'OAuth2' as const,
        user: decodeURIComponent(url.username),
        accessToken: await accessToken(env, env.SMTP_OAUTH_TOKEN_URL, signal),
      }
    : undefined;
  const transport = createTransport({ url: env.SMTP_URL, requireTLS, auth });
  try {
    await transport.sendMail({ ...message, signal });
  } catch (error) {
    const failure = error as SmtpFailure;
    ctx.log.warn({ code: failure.code, cause: failure.message }, 'A mail could not be sent.');
    if (failure.code === 'EAUTH') forgetAccessToken(env);
    if (!timeout.aborted) throw explain(failure);
    const waited = countOf(env.SMTP_TIMEOUT_SECONDS, 'second');
    throw new AppError('UNAVAILABLE', `The mail server did not answer within ${waited}.`);
  } finally {
    transport.close();
  }
}
