import type { CheckState, Method } from './check-state';

/** Whether a check may use the user's cookies and a tab. */
export function isOpened({ check }: { check: CheckState }): boolean {
  return check.state !== 'unopened' && check.state !== 'private';
}

export function methodOf({ check }: { check: CheckState }): Method | null {
  return 'via' in check ? { via: check.via, comparedAt: check.comparedAt } : null;
}

/** Only this browser can vouch for an address, so a watch from a backup starts without cookies. */
export function restoredCheck(check: CheckState | undefined): CheckState {
  return check?.state === 'private' ? check : { state: 'unopened' };
}
