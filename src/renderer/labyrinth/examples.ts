/** In the order of their files' names. */
export const examples = Object.values(
  import.meta.glob<string>('../../../examples/labyrinth/*.js', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
)
