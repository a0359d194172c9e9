import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'

/** Two digits for each byte. `crypto.randomUUID` is missing from a page that is not served over HTTPS. */
export const randomId = (bytes = 16): string => bytesToHex(randomBytes(bytes))
