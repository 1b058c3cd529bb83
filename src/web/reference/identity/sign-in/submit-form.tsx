import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import type { Submission } from '../../../foundation/controls/inputs/use-form.ts';
import { Stack } from '../../../foundation/controls/layout/layout.tsx';

interface Props {
  form: Submission;
  submitLabel: string;
  onSubmit: () => Promise<unknown>;
  children: ReactNode;
}

/** A narrow form with one wide button, as on the sign-in screens. */
export function SubmitForm({ form, submitLabel, onSubmit, children }: Props): ReactNode {
  return (
    <form noValidate onSubmit={form.submit(onSubmit)}>
      <Stack gap="l">
        {children}
        {form.failure && (
          <Banner intent="error" title="ERROR">
            {form.failure}
          </Banner>
        )}
        <Button type="submit" appearance="primary" disabledFocusable={form.isPending}>
          {submitLabel}
        </Button>
      </Stack>
    </form>
  );
}
