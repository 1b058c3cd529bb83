import type { Deployment } from '../../../core/foundation/host/deployment.ts';

export function pageMeta(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

export const deployment: Deployment = {
  name: 'local',
  endpoint: '',
  offers_google: false,
  ...(JSON.parse(pageMeta('deployment') ?? '{}') as Partial<Deployment>),
};
