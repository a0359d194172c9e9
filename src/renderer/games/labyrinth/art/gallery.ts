// Every picture, by the name of its file. A new enemy's goes in `figures`, under the enemy's id.

import type { Drawing } from './drawing'
import type { Place } from './scenery'

function finder<Picture>(files: Record<string, Picture>): (name: string) => Picture {
  return (name) => {
    const found = Object.entries(files).find(([path]) => path.endsWith(`/${name}.ts`))
    if (!found) throw new RangeError(`There is no picture called ${name}.`)
    return found[1]
  }
}

export const drawingOf = finder(
  import.meta.glob<Drawing>('./{figures,props}/*.ts', { eager: true, import: 'default' }),
)

export const placeOf = finder(
  import.meta.glob<Place>('./places/*.ts', { eager: true, import: 'default' }),
)
