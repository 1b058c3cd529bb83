import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { Form } from '../../core/forms/definition.ts';
import { validateForm } from '../../core/forms/validate-form.ts';
import type { FieldValues } from '../../core/quotes/fields.ts';
import { Banner } from '../controls/banner.tsx';
import { Card } from '../controls/page.tsx';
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
