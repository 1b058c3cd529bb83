import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { Locale } from '../../../core/features/documents/messages/locale.ts';
import { AppError, isUnanswered } from '../../../core/foundation/api/errors.ts';
import { refresh } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import type { Form } from '../../foundation/controls/inputs/use-form.ts';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';

/** Validation and the network word their errors in English. The server's own refusals are already translated. */
function translateError(error: unknown, values: Readonly<Record<string, unknown>>, { say }: Locale): unknown {
  if (!(error instanceof AppError)) return error;
  if (isUnanswered(error)) return new AppError(error.code, say('noAnswer'));
  if (!error.fields) return error;
  const isBlank = (value: unknown): boolean => typeof value !== 'string' || !value.trim();
  const messages = Object.keys(error.fields).map((name) => [
    name,
    say(isBlank(values[name]) ? 'fieldIsRequired' : 'fieldIsWrong'),
  ]);
  return new AppError(error.code, say('fieldIsWrong'), Object.fromEntries(messages) as Record<string, string>);
}

interface Props<Values> {
  title: string;
  submitLabel: string;
  form: Form<Values>;
  locale: Locale;
  onSubmit: () => Promise<unknown>;
  onCancel: () => void;
  children: ReactNode;
}

/** A form on the buyer's page. It is not one of our dialogs, because every word of it must be in the buyer's language. */
export function AnswerForm<Values extends Record<string, unknown>>(props: Props<Values>): ReactNode {
  const { title, submitLabel, form, locale, onSubmit, onCancel, children } = props;
  async function send(): Promise<void> {
    try {
      await onSubmit();
    } catch (error) {
      setAboutFields(error instanceof AppError && error.fields !== undefined);
      throw translateError(error, form.values, locale);
    }
    await refresh();
  }
  // After a field is corrected the failure still names it, until the form is sent again.
  const [isAboutFields, setAboutFields] = useState(false);
  return (
    <form noValidate aria-label={title} style={{ maxWidth: 520 }} onSubmit={form.submit(send)}>
      <Stack>
        <h3>{title}</h3>
        {children}
        {form.failure && !isAboutFields && <Banner intent="error">{form.failure}</Banner>}
        <Row>
          <Button type="submit" size="large" appearance="primary" disabledFocusable={form.isPending}>
            {submitLabel}
          </Button>
          <Button size="large" onClick={onCancel}>
            {locale.say('cancel')}
          </Button>
        </Row>
      </Stack>
    </form>
  );
}
