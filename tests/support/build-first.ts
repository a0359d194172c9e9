export { ensureBuilt as default } from '../../scripts/project.js'
