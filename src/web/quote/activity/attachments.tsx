import { Link } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { OutputOf } from '../../../core/foundation/api/operation.ts';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import {
  ATTACHMENT_CATEGORY_LABELS,
  downloadAttachment,
  listAttachments,
  removeAttachment,
  uploadAttachment,
} from '../../../core/quote/record-operations.ts';
import { call, download, upload } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../foundation/controls/data-table/menu-column.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { CheckboxField, SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { FileButton } from '../../foundation/controls/inputs/file-button.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useMayShare } from './comments.tsx';

type Attachment = OutputOf<typeof listAttachments>[number];

export function Attachments({ quote }: { quote: Quote }): ReactNode {
  const attachments = useQuery(listAttachments, { id: quote.id });
  const { values, bind } = useForm({ category: 'other' as keyof typeof ATTACHMENT_CATEGORY_LABELS, is_shared: false });
  const [removing, setRemoving] = useState<Attachment>();
  const mayShare = useMayShare(quote);
  const save = useAction((id: string) => download(downloadAttachment, { id }), { refreshes: false });
  const attach = useAction(
    (file: File) =>
      upload(
        uploadAttachment,
        {
          module: 'quotes',
          id: quote.id,
          category: values.category,
          audience: values.is_shared ? 'shared' : 'internal',
        },
        file,
      ),
    { success: 'The file is attached.' },
  );
  return (
    <>
      <Loadable query={attachments}>
        {(rows) => (
          <DataTable
            label="Attachments"
            rows={rows}
            rowKey={({ id }) => id}
            empty={<Muted>No attachments yet. A file may be up to 10,240 KB.</Muted>}
            columns={[
              { id: 'name', header: 'File', cell: ({ id, name }) => <Link onClick={() => save.run(id)}>{name}</Link> },
              {
                id: 'kind',
                header: 'Kind',
                cell: (row) =>
                  ATTACHMENT_CATEGORY_LABELS[row.category] + (mayShare && !row.is_internal ? ', shared' : ''),
              },
              { id: 'by', header: 'Added by', cell: (row) => row.uploader_name },
              {
                id: 'size',
                header: 'Size',
                kind: 'numeric',
                cell: ({ size }) => `${formatCount(Math.ceil(size / 1024))} KB`,
              },
              menuColumn<Attachment>(
                ({ name }) => name,
                (row) => [row.may_remove && { label: 'Remove', onClick: () => setRemoving(row) }],
              ),
            ]}
          />
        )}
      </Loadable>
      <Row bottom>
        <SelectField label="Kind of file" options={optionsOf(ATTACHMENT_CATEGORY_LABELS)} {...bind('category')} />
        <FileButton
          label={attach.isPending ? 'Attaching' : 'Attach a file'}
          disabled={attach.isPending}
          onFile={attach.run}
        />
        {mayShare && <CheckboxField label="Let the partner see it" {...bind('is_shared')} />}
      </Row>
      {removing && (
        <ConfirmDialog
          title="Remove the attachment"
          submitLabel="Remove"
          onClose={() => setRemoving(undefined)}
          onSubmit={() => call(removeAttachment, { id: removing.id })}
        >
          {removing.name} will be deleted for good.
        </ConfirmDialog>
      )}
    </>
  );
}
