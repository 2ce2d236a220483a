// Loaded into a host by journal.test.ts. The process kills itself at its DIE_AT-th step on a path that DIE_ON matches:
// half way through a write, or just before a rename or a removal.
const fs = require('node:fs');

const watched = new RegExp(process.env.DIE_ON);
let steps = 0;

for (const name of ['writeFileSync', 'renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (file, ...rest) => {
    if (
      watched.test(file) &&
      fs.existsSync(file) !== (name === 'writeFileSync') &&
      ++steps === Number(process.env.DIE_AT)
    ) {
      if (name === 'writeFileSync') real(file, rest[0].slice(0, rest[0].length / 2));
      process.kill(process.pid, 'SIGKILL');
    }
    return real(file, ...rest);
  };
}
require('node:module').syncBuiltinESMExports();
