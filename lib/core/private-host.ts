// Loopback, the private and link-local ranges, and the shared range that VPNs such as Tailscale use.
const PRIVATE_IPV4 =
  /^(?:(?:127|10)\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_IPV6 = /^\[(?:::1\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/;
// A name with no dot, or under an ending that the internet's own names never have.
const PRIVATE_NAME = /^[^.[]+$|\.(?:localhost|local|lan|internal|home\.arpa)$/;

/** Whether a URL's `hostname` is this computer or on a private network. */
export function isPrivateHost(hostname: string): boolean {
  return [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((pattern) => pattern.test(hostname));
}

/** Whether what is sent to an address would cross the internet unencrypted. */
export function isExposed(url: string): boolean {
  const { protocol, hostname } = new URL(url);
  return protocol === 'http:' && !isPrivateHost(hostname);
}
