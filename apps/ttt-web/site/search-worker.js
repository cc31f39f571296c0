// Answers each search that `searcher.js` sends.

import init, { search } from "./ttt_web.js";

addEventListener("message", ({ data: { module, question } }) => {
  init({ module_or_path: module }).then(() => postMessage(search(question))).catch(reportError);
});
