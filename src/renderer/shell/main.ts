import { mountPage } from '../common/mount-page'
import App from './App.svelte'

void mountPage(App)
