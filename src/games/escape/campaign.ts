import room1 from './levels/1.json'
import room2 from './levels/2.json'
import room3 from './levels/3.json'
import room4 from './levels/4.json'
import room5 from './levels/5.json'
import room6 from './levels/6.json'
import room7 from './levels/7.json'
import room8 from './levels/8.json'
import room9 from './levels/9.json'
import room10 from './levels/10.json'
import room11 from './levels/11.json'
import room12 from './levels/12.json'
import room13 from './levels/13.json'
import room14 from './levels/14.json'
import room15 from './levels/15.json'
import room16 from './levels/16.json'
import room17 from './levels/17.json'
import room18 from './levels/18.json'
import room19 from './levels/19.json'
import room20 from './levels/20.json'
import room21 from './levels/21.json'
import room22 from './levels/22.json'
import room23 from './levels/23.json'
import room24 from './levels/24.json'

/** In order of play. A room's number is part of its id, so new ones go at the end. */
export const CAMPAIGN = [
  room1,
  room2,
  room3,
  room4,
  room5,
  room6,
  room7,
  room8,
  room9,
  room10,
  room11,
  room12,
  room13,
  room14,
  room15,
  room16,
  room17,
  room18,
  room19,
  room20,
  room21,
  room22,
  room23,
  room24,
]
