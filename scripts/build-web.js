import { buildWeb, ensureInstalled } from './project.js'

ensureInstalled()
buildWeb()
console.log('The web build is in dist/web.')
