// @ts-check
// Stands in for the packages prompt-sync and readline-sync, as far as beginners use them.
const fs = require("fs");

/** @returns {string} */
function question(prompt = "") {
  fs.writeSync(1, String(prompt));
  const line = Buffer.alloc(4096);
  const length = fs.readSync(0, line, 0, line.length, null);
  return line.toString("utf8", 0, length).replace(/\r?\n$/, "");
}

/** @returns {number} */
function questionInt(prompt = "") {
  for (;;) {
    const number = parseInt(question(prompt), 10);
    if (!Number.isNaN(number)) return number;
    fs.writeSync(1, "That is not a number.\n");
  }
}

/** @returns {boolean} */
function keyInYN(prompt = "") {
  return /^y/i.test(question(`${prompt} [y/n]: `));
}

module.exports = () => question;
module.exports.question = question;
module.exports.questionInt = questionInt;
module.exports.prompt = () => question("> ");
module.exports.keyIn = question;
module.exports.keyInYN = keyInYN;
module.exports.keyInYNStrict = keyInYN;
