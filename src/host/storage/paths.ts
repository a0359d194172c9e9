// Inside the saves, a path has forward slashes on every system.

export const join = (...parts: string[]): string => parts.join('/')

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)
