import { mountPage } from '../common/mount-page'
import SettingsWindow from './SettingsWindow.svelte'

void mountPage(SettingsWindow)
