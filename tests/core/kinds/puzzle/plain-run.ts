// The rules, run cycle by cycle on the map itself. It shares no code with the simulator.
const FACINGS = ['up', 'right', 'down', 'left'];
const DX = [0, 1, 0, -1];
const DY = [-1, 0, 1, 0];
const SIDES = { 'path-ahead': 0, 'path-right': 1, 'path-left': 3 };

export function plainRun(level, blocks, mostCycles = Infinity, onStride?) {
  let { x, y } = level.player;
  let facing = FACINGS.indexOf(level.player.direction ?? 'right');
  let cycles = 0;
  let failure;
  const won = () => x === level.target.x && y === level.target.y;
  const open = (way) => (level.map[y + DY[way]]?.[x + DX[way]] ?? 'wall') !== 'wall';
  const holds = (condition) => condition === 'default' || open((facing + SIDES[condition]) % 4);
  const move = () => {
    if (!open(facing)) failure = 'blocked';
    if (failure) return;
    let cells = 0;
    do {
      cells++;
      x += DX[facing];
      y += DY[facing];
    } while (level.map[y][x] === 'ice' && !won() && open(facing));
    onStride?.(cells);
    if (level.map[y][x] === 'lava' || level.map[y][x] === 'hole') failure = 'trapped';
  };
  const run = (list = []) => {
    for (const block of list) {
      if (++cycles > mostCycles) failure = 'too-long';
      else if (block.action === 'if') run(holds(block.condition) ? block.children : block.elseChildren);
      else if (block.action === 'switch')
        run(block.branches.find(({ condition }) => holds(condition))?.children);
      else if (block.action === 'for') {
        for (let pass = 0; pass < block.count && !failure; pass++) {
          cycles++;
          run(block.children);
          if (!failure) cycles++;
        }
        if (!failure) cycles++;
      } else if (block.action === 'while') {
        const seen = [];
        while (!failure && !won()) {
          const pose = (y * level.width + x) * 4 + facing;
          seen[pose] = (seen[pose] ?? 0) + 1;
          if (seen[pose] === 3) failure = 'infinite-loop';
          else {
            cycles++;
            run(block.children);
          }
        }
      } else if (won()) continue;
      else if (block.action === 'move-forward') move();
      else facing = (facing + (block.action === 'turn-right' ? 1 : 3)) % 4;
      if (failure) return;
    }
  };
  run(blocks);
  return {
    outcome: failure ?? (won() ? 'won' : 'not-reached'),
    cycles,
    pose: { x, y, direction: FACINGS[facing] },
  };
}
