import { mountPage } from '../common/mount-page'
import App from './App.svelte'

await mountPage(App)
