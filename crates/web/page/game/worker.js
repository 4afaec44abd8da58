// The far end of `errands.js`. The first message is the module, and each later one a request.

import { answerErrand, initSync } from "./bullion.js";

self.onmessage = ({ data }) => {
  if (typeof data !== "string") {
    initSync({ module: data });
    return;
  }
  answerErrand(data, (reply) => self.postMessage(reply));
  self.postMessage(null);
};
