import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { countOf } from '../../../../core/foundation/text/words.ts';
import { Banner } from '../feedback/banner.tsx';
import type { Submission } from '../inputs/use-form.ts';
import { Row } from '../layout/layout.tsx';

/** Why a form is not saved. Every form shows this near its submit button. */
export function FormProblems({ form }: { form: Submission }): ReactNode {
  const { conflicts, choose, failure, notice } = form;
  if (conflicts.length > 0) {
    const actions = (
      <Row>
        <Button size="small" onClick={() => choose('mine')}>
          Keep all mine
        </Button>
        <Button size="small" onClick={() => choose('theirs')}>
          Use all theirs
        </Button>
      </Row>
    );
    return (
      <Banner intent="warning" actions={actions}>
        Someone else has also changed {countOf(conflicts.length, 'field')} that you changed. Choose what to keep, then
        save.
      </Banner>
    );
  }
  if (failure) {
    return (
      <Banner intent="error" title="ERROR">
        {failure}
      </Banner>
    );
  }
  return notice && <Banner intent="info">{notice}</Banner>;
}
