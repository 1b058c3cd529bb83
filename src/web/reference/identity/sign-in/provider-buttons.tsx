import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import {
  COMPANY_SIGN_IN_PATH,
  listSignInOptions,
} from '../../../../core/reference/identity/providers/sign-in-options.ts';
import { GOOGLE_SIGN_IN_PATH } from '../../../../core/reference/session/operations.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { deployment } from '../../../foundation/host/deployment.ts';

interface Props {
  returnTo?: string | null;
  /** Keeps the present screen as it is. */
  inNewTab?: boolean;
}

/** A button for each of the company's providers, and for Google. */
export function ProviderButtons({ returnTo, inNewTab }: Props): ReactNode {
  const providers = useQuery(listSignInOptions, {}).data ?? [];
  function button(name: string, path: string, parameters: Record<string, string> = {}): ReactNode {
    const query = String(new URLSearchParams({ ...parameters, ...(returnTo && { return_to: returnTo }) }));
    const href = deployment.endpoint + path + (query && `?${query}`);
    return (
      <Button key={href} as="a" href={href} {...(inNewTab && { target: '_blank', rel: 'noopener' })}>
        {inNewTab ? `Sign in with ${name}, in a new tab` : `Continue with ${name}`}
      </Button>
    );
  }
  return (
    <>
      {deployment.offers_google && button('Google', GOOGLE_SIGN_IN_PATH)}
      {providers.map(({ id, name }) => button(name, COMPANY_SIGN_IN_PATH, { provider: id }))}
    </>
  );
}
