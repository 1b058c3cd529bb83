import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { Form } from '../../../core/reference/forms/definition.ts';
import { validateForm } from '../../../core/reference/forms/validate-form.ts';
import type { FieldValues } from '../../../core/reference/quote-fields/fields.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { DefinedForm } from './defined-form.tsx';

export function FormPreview({ form }: { form: Form }): ReactNode {
  const [values, setValues] = useState<FieldValues>({});
  const [isChecked, setChecked] = useState(false);
  const validation = isChecked ? validateForm(form, values) : undefined;
  return (
    <Card
      title="Preview"
      description="As a seller will see it. Try the rules: nothing here is saved."
      actions={
        <>
          <Button appearance="subtle" onClick={() => setValues({})}>
            Start again
          </Button>
          <Button onClick={() => setChecked(!isChecked)}>{isChecked ? 'Hide messages' : 'Show messages'}</Button>
        </>
      }
    >
      {validation?.isValid && (
        <Banner intent="success" title="SUCCESS">
          These values would be accepted.
        </Banner>
      )}
      <DefinedForm
        form={form}
        values={values}
        errors={validation?.errors}
        onChange={(changes) => setValues({ ...values, ...changes })}
      />
    </Card>
  );
}
