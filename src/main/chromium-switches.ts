/** Chromium will not start as root with its sandbox on. Every other user keeps the sandbox. */
export const rootSwitches = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : [])
