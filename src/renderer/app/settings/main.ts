import { mountPage } from '../../ui/mount-page'
import SettingsWindow from './SettingsWindow.svelte'

void mountPage(SettingsWindow)
