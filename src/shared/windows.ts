/** The app's two windows. Sizes are of the page, without the frame. */
export const WINDOWS = {
  game: { page: 'index.html', width: 1280, height: 800, minWidth: 960, minHeight: 600 },
  settings: { page: 'settings.html', width: 920, height: 660, minWidth: 820, minHeight: 600 },
} as const

export type WindowName = keyof typeof WINDOWS

/** How the settings window is told which page to show, such as `#labyrinth`. */
export const settingsHash = (page: string): string => `#${encodeURIComponent(page)}`
