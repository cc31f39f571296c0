// @ts-check
// Node loads this first. It seeds Math.random from addresses in memory, which differ from run to run.
require("v8").setFlagsFromString(`--random-seed=${Number(process.env.TTT_SEED ?? 0) + 1}`);
