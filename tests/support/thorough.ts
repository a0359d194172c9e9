/** `npm run test:slow` asks for what would take CI too long, and so does taking pictures. */
export const THOROUGH = Boolean(process.env.THOROUGH || process.env.SCREENSHOTS)

/** Two sizes of one test, each with its options: `npm test` takes a sample, and `test:slow` the whole. */
export const sampleAndWhole = (sample, whole) => [
  [sample, {}],
  [whole, { tags: 'slow' }],
]
