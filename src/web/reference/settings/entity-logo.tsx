import { Button, tokens } from '@fluentui/react-components';
import { DeleteRegular } from '@fluentui/react-icons/svg/delete';
import type { ReactNode } from 'react';
import { getEntityLogo, removeEntityLogo, setEntityLogo } from '../../../core/reference/settings/operations.ts';
import { call, upload } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { FileButton } from '../../foundation/controls/inputs/file-button.tsx';

// Documents are white in either theme, so the logo is shown on white.
const ON_PAPER = { maxHeight: 32, maxWidth: 120, padding: 2, background: tokens.colorNeutralForegroundStaticInverted };
const ON_ONE_LINE = { display: 'flex', alignItems: 'center', gap: tokens.spacingHorizontalS };

export function EntityLogo({ id, name }: { id: string; name: string }): ReactNode {
  const address = useQuery(getEntityLogo, { id }).data?.data_url;
  const replace = useAction((file: File) => upload(setEntityLogo, { id }, file), { success: 'The logo is saved.' });
  const remove = useAction(() => call(removeEntityLogo, { id }), { success: 'The logo is removed.' });
  return (
    <div style={ON_ONE_LINE}>
      {address && <img src={address} alt={`Logo of ${name}`} style={ON_PAPER} />}
      <FileButton
        size="small"
        label={address ? 'Replace' : 'Upload'}
        accept="image/png,image/jpeg"
        disabled={replace.isPending}
        onFile={replace.run}
      />
      {address && (
        <Button
          size="small"
          appearance="subtle"
          aria-label={`Remove the logo of ${name}`}
          icon={<DeleteRegular />}
          onClick={() => remove.run()}
        />
      )}
    </div>
  );
}
