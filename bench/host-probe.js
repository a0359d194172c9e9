// Loaded into a host by a bench, which then asks it what the process has used.
process.on('message', (collectGarbage) => {
  if (collectGarbage) globalThis.gc()
  const { user, system } = process.cpuUsage()
  process.send({ cpuSeconds: (user + system) / 1e6, ...process.memoryUsage() })
})
