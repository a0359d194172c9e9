import { escape } from './escape'
import { escapeBots } from './escape/bot'
import type { Course } from './kit/course'
import type { Game } from './kit/game'
import { labyrinth } from './labyrinth'
import { labyrinthBots } from './labyrinth/bot'
import { striker } from './striker'

export const games: readonly Game[] = [escape, labyrinth]

export const findGame = (id: string): Game | undefined => games.find((game) => game.id === id)

/** The games that are programmed. One whose programs are bots has the id of the game that they play. */
export const courses: readonly Course[] = [striker, escapeBots, labyrinthBots]

export const findCourse = (id: string): Course | undefined =>
  courses.find((course) => course.id === id)
