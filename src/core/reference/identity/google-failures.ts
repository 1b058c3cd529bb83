/** The server sends the browser back to the login screen with one of these keys, never with text. */
export const GOOGLE_FAILURES = {
  unavailable: 'Google cannot be reached, or is not set up here. Try again, or sign in with a password.',
  declined: 'The sign-in with Google was cancelled.',
  invalid: 'The sign-in with Google took too long or could not be verified. Please try again.',
  personal:
    "This is a personal Google account with another provider's address. Use your company's Google account, or a password.",
  unknown: 'This Google account has no access to Headroom. Choose another, or ask a user admin for an invitation.',
};
export type GoogleFailure = keyof typeof GOOGLE_FAILURES;
