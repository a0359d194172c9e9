/** In the order of their files' names. */
export const examples = Object.values(
  import.meta.glob<string>('../../../examples/escape/*.js', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
)
