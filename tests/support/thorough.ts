/** `npm run test:slow` asks for what would take CI too long, and so does taking pictures. */
export const THOROUGH = Boolean(process.env.THOROUGH || process.env.SCREENSHOTS)
