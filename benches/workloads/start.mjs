// The time from an import to the first move: node start.mjs ENTRY

const started = performance.now();
const { applyAction, newGame } = await import(String(process.argv[2]));
applyAction(newGame({ game: "dreamcats", seed: 1 }), 0, { type: "peek_card", slot: 0 });
console.log(JSON.stringify({ milliseconds: performance.now() - started }));
