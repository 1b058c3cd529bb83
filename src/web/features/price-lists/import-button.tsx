import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { uploadPriceList } from '../../../core/features/price-lists/operations.ts';
import { upload } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { FileButton } from '../../foundation/controls/inputs/file-button.tsx';
import { TABLE_FILES } from '../../foundation/spreadsheets/table-source.ts';
import { priceListPath } from './paths.ts';

interface Props {
  label: string;
  appearance?: 'primary';
  /** Runs once the file has arrived. */
  onUploaded?: () => Promise<unknown>;
}

/** Uploads a price list and opens its preview. */
export function ImportButton({ label, appearance, onUploaded }: Props): ReactNode {
  const navigate = useNavigate();
  const send = useAction(
    async (file: File) => {
      const { id } = await upload(uploadPriceList, {}, file);
      await navigate(priceListPath(id));
      await onUploaded?.();
    },
    { refreshes: false },
  );
  return (
    <FileButton
      label={send.isPending ? 'Uploading…' : label}
      appearance={appearance}
      accept={TABLE_FILES}
      disabled={send.isPending}
      onFile={send.run}
    />
  );
}
