import { mountPage } from '../ui/mount-page'
import { route } from '../ui/route.svelte'
import App from './App.svelte'
import { courseUis, gameUis } from './registry'

route.restore(gameUis, courseUis)
await mountPage(App)
