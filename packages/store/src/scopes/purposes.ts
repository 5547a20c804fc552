export type Purpose = 'reconcile' | 'recover' | 'dispatch' | 'retain' | 'schedule' | 'deliver';

/** Opens system scopes of one purpose. Only `@ambit/store/system` exports these. */
export interface SystemAuthority<For extends Purpose = Purpose> {
  readonly purpose: For;
}

const genuine = new WeakSet<SystemAuthority>();

export function systemAuthority<For extends Purpose>(purpose: For): SystemAuthority<For> {
  const authority = Object.freeze({ purpose });
  genuine.add(authority);
  return authority;
}

export function isSystemAuthority(authority: SystemAuthority): boolean {
  return genuine.has(authority);
}
