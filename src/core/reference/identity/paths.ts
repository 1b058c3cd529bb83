export const USERS_PATH = '/admin/users/ref';

export function userPath(email: string): string {
  return `/admin/user-detail/${encodeURIComponent(email)}/ref`;
}

export function profilePath(tab?: string): string {
  return `/cpq/user-profile/ref${tab ? `/${tab}` : ''}`;
}
