export { ensureBuilt as setup } from '../../scripts/project.js'
