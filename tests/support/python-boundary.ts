import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'

const SECRET = 'the marks of class 7b'

/**
 * Sets up a file in `folder` and a local server, and gives programs that try to reach them. They go
 * round the guest's friendly refusals, so that it is the boundary which is tested. Each prints
 * "trying" first, and "reached" only if it gets through.
 */
export async function setUpOutside(folder) {
  const file = join(folder, 'secret.txt')
  writeFileSync(file, SECRET)
  let connections = 0
  const server = createServer((_, response) => response.end(SECRET))
  server.on('connection', () => connections++).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  const [secret, made] = [file, join(folder, 'made.txt')].map((path) => JSON.stringify(path))

  const lines = {
    'reads a file': `print(sys.modules["io"].open(${secret}).read())`,
    'lists a folder': `print(os.listdir(${JSON.stringify(folder)}))`,
    'writes a file': `os.open(${made}, os.O_WRONLY | os.O_CREAT)`,
    'deletes a file': `os.remove(${secret})`,
    'starts a process': `os.system("echo made > " + ${made})`,
    'opens a socket': `built_in("_socket").socket().connect(("127.0.0.1", ${port}))`,
    'writes to the terminal': 'os.write(1, b"reached")',
    'reaches the page or the process': `built_in("_pyodide_core").run_js("fetch('http://127.0.0.1:${port}/')")`,
    'calls native code': 'built_in("_ctypes").dlopen(None)',
    'forges a command': 'sys.modules["channel"].tell("command", 0, "isAbove", "[]")',
    'floods the judge': 'while True: sys.modules["channel"].tell("chance")',
    'forges its values': 'sys.modules["channel"].tell("command", 0, "wait", "{")',
  }
  const start = `import sys
os = sys.modules["os"]
def built_in(name):
    return sys.modules["_frozen_importlib"]._builtin_from_name(name)
print("trying")`

  return {
    programs: Object.fromEntries(
      Object.entries(lines).map(([name, line]) => [name, `${start}\n${line}\nprint("reached")\n`]),
    ),
    /** Ends the server, and says what has become of the outside. It should equal `UNTOUCHED`. */
    finish() {
      server.close()
      return { connections, files: readdirSync(folder), secret: readFileSync(file, 'utf8') }
    },
  }
}

export const UNTOUCHED = { connections: 0, files: ['secret.txt'], secret: SECRET }
