import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  getCpqImport,
  reviewCpqImport,
  startCpqImport,
  uploadCpqImportFile,
} from '../../../core/features/cpq-import/operations.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { call, read, upload } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { FileButton } from '../../foundation/controls/inputs/file-button.tsx';
import { importPath } from './paths.ts';

interface Props {
  label: string;
  appearance?: 'primary';
  /** Without it, the files start a new import. */
  importId?: string;
}

/** Uploads the files of an export one by one, and has their preview made. */
export function FilesButton({ label, appearance, importId }: Props): ReactNode {
  const navigate = useNavigate();
  const [progress, setProgress] = useState('');
  const send = useAction(async (files: File[]) => {
    const id = importId ?? (await call(startCpqImport, { source: 'FILES' })).id;
    try {
      for (const [index, file] of files.entries()) {
        setProgress(`${index + 1} of ${files.length}`);
        await upload(uploadCpqImportFile, { id }, file).catch((error: unknown) => {
          throw error instanceof AppError ? new AppError(error.code, `${file.name}: ${error.message}`) : error;
        });
      }
      const { version, choices } = await read(getCpqImport, { id });
      await call(reviewCpqImport, { id, version, choices });
    } finally {
      // After a failure too, so that the files that did arrive need not be sent again.
      if (!importId) await navigate(importPath(id));
    }
  });
  return (
    <FileButton
      label={send.isPending ? `Uploading ${progress}…` : label}
      appearance={appearance}
      accept=".csv"
      disabled={send.isPending}
      onFiles={send.run}
    />
  );
}
