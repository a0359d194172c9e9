import { startElectronShell } from './electron/app'

startElectronShell()
