import { getProxyForUrl } from "proxy-from-env";

const ON_THIS_MACHINE = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** The HTTP proxy that the environment names for this address, by HTTPS_PROXY, HTTP_PROXY and NO_PROXY. */
export function proxyFor(address: string): string | undefined {
  const { protocol, hostname } = new URL(address);
  // A local model must keep working in a shell that has a proxy for everything else.
  if (protocol === "http:" && ON_THIS_MACHINE.test(hostname)) return undefined;
  const proxy = getProxyForUrl(address);
  return /^https?:/.test(proxy) && URL.canParse(proxy) ? proxy : undefined;
}
