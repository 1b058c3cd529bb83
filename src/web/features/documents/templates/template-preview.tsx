import { Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  previewDocumentTemplate,
  type TemplateFields,
} from '../../../../core/features/documents/templates/operations.ts';
import { type Language, LANGUAGE_LABELS } from '../../../../core/foundation/languages/language.ts';
import { BUILT_IN_LAYOUT, layoutSchema } from '../../../../core/reference/templates/layout.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';

/** The server draws the PDF's own pages. While a colour is half typed or too light, the last usable one is drawn. */
export function TemplatePreview({ template }: { template: TemplateFields }): ReactNode {
  const [language, setLanguage] = useState<Language>('en');
  const [colour, setColour] = useState(BUILT_IN_LAYOUT.colour);
  const typed = layoutSchema.shape.colour.safeParse(template.colour).data;
  if (typed && typed !== colour) setColour(typed);
  // Parsing drops the name, so typing one draws nothing anew.
  const input = previewDocumentTemplate.input.safeParse({ ...template, colour, language }).data ?? null;
  const query = useQuery(previewDocumentTemplate, input, { keepPreviousData: true });
  const languages = (
    <Select
      aria-label="Language of the preview"
      value={language}
      onChange={(_event, { value }) => setLanguage(value as Language)}
    >
      {Object.entries(LANGUAGE_LABELS).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
  return (
    <Card title="Preview" description="The PDF of a made-up deal." actions={languages}>
      <Loadable query={query}>
        {({ svg }) => (
          <img
            alt="The pages of the sample document"
            style={{ width: '100%' }}
            src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
          />
        )}
      </Loadable>
    </Card>
  );
}
