/** Whether a host's name or address can only mean this machine. */
export const isLoopback = (host = ''): boolean =>
  /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
