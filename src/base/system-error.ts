const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file has grown too large for the disk',
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where a folder should be',
  EEXIST: 'a file stands where a folder should be',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'it is a link that leads round in a circle',
  EIO: 'the disk does not answer',
  EBUSY: 'another program is using it',
  QuotaExceededError: 'its storage is full',
}

export function errorCode(error: unknown): string {
  if (error instanceof DOMException) return error.name
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

/** What went wrong, as the second half of a sentence. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error)] ?? (error instanceof Error ? error.message : String(error))
}
