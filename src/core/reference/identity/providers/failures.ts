/** The server sends the browser back to the login screen with one of these keys, never with text. */
export const SIGN_IN_FAILURES = {
  unavailable: 'Google cannot be reached, or is not set up here. Try again, or sign in with a password.',
  declined: 'The sign-in with Google was cancelled.',
  invalid: 'The sign-in with Google took too long or could not be verified. Please try again.',
  personal:
    "This is a personal Google account with another provider's address. Use your company's Google account, or a password.",
  unknown: 'This Google account has no access to Headroom. Choose another, or ask a user admin for an invitation.',

  company_required: "Your address must use your company's sign-in. Choose it below.",
  company_unavailable: "Your company's sign-in cannot be reached, or is turned off. Try again, or tell an IT admin.",
  company_declined: "The sign-in was cancelled, or your company's provider refused it.",
  company_invalid: 'The sign-in took too long or could not be verified. Try again, or tell an IT admin.',
  company_address:
    'This account has no verified address in the domains that the provider serves. Choose another, or tell an IT admin.',
  company_unknown: 'This account has no access to Headroom. Choose another, or ask a user admin for an invitation.',
  company_root_admin: 'Root admins may not use this provider. Sign in with your password or with Google.',
  company_groups:
    'You are in too many groups for the provider to list. Ask an IT admin to send only the groups that Headroom uses.',
};
export type SignInFailure = keyof typeof SIGN_IN_FAILURES;
