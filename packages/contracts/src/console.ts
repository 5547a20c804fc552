/** An issuer at which the console has a public client. The API writes these into the console's page. */
export interface ConsoleIssuer {
  issuer: string;
  clientId: string;
  /** What the sign-in button calls the issuer. */
  label?: string;
  scope: string;
  /** Added to the authorization and token requests. */
  parameters: Record<string, string>;
}

/** Lets a browser into Bull Board. It holds a short-lived key that the console made for that alone. */
export const QUEUES_COOKIE = 'ambit_queues';
