/** What `onerror` receives. Whatever was thrown is its `cause`. */
export interface EyeError extends Error {
  kind: 'prop' | 'task' | 'timeout' | 'renderer';
}

export function eyeError(kind: EyeError['kind'], message: string, cause?: unknown): EyeError {
  const reason = cause === undefined ? '' : `: ${(cause as Error)?.message ?? cause}`;
  return Object.assign(new Error(message + reason, { cause }), { kind });
}
