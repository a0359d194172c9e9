import level1 from './1.json'
import level2 from './2.json'
import level3 from './3.json'
import level4 from './4.json'
import level5 from './5.json'
import level6 from './6.json'
import level7 from './7.json'
import level8 from './8.json'
import level9 from './9.json'
import level10 from './10.json'
import level11 from './11.json'
import level12 from './12.json'
import level13 from './13.json'
import level14 from './14.json'
import level15 from './15.json'
import level16 from './16.json'
import level17 from './17.json'
import level18 from './18.json'
import level19 from './19.json'
import level20 from './20.json'
import level21 from './21.json'
import level22 from './22.json'
import level23 from './23.json'
import level24 from './24.json'

export const LEVEL_FILES: readonly unknown[] = [
  level1,
  level2,
  level3,
  level4,
  level5,
  level6,
  level7,
  level8,
  level9,
  level10,
  level11,
  level12,
  level13,
  level14,
  level15,
  level16,
  level17,
  level18,
  level19,
  level20,
  level21,
  level22,
  level23,
  level24,
]
