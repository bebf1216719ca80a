// The benchmarks run this before each page. It measures from within the page, so that the
// delays of the browser's remote control do not count. All times are in milliseconds.

const probe = {
  /** The longest task so far, during which the page could not respond. */
  stall: 0,
  /** The time from the start of loading until the page was live. */
  live: undefined,
  /** The wasm's memory. */
  memory: undefined,
  /** A promise of the time that the latest call of watch measures. */
  result: undefined,

  /** Measures from the next event of this type until the page is painted with the condition true. */
  watch(type, condition) {
    probe.result = new Promise((resolve) => {
      const measure = async (event) => {
        await until(condition);
        await nextPaint();
        resolve(performance.now() - event.timeStamp);
      };
      addEventListener(type, measure, { once: true, capture: true });
    });
  },
};
globalThis.probe = probe;

function until(condition) {
  return new Promise((resolve) => {
    const check = () => {
      if (condition()) {
        observer.disconnect();
        resolve();
      }
    };
    const observer = new MutationObserver(check);
    observer.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    // A change to the value of a text box is no mutation.
    addEventListener("input", check, { once: true });
  });
}

/** A timer that is set in an animation frame fires after that frame is painted. */
function nextPaint() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) {
    probe.stall = Math.max(probe.stall, task.duration);
  }
}).observe({ type: "longtask" });

new MutationObserver(() => {
  if (document.documentElement?.hasAttribute("data-ready")) {
    probe.live ??= performance.now();
  }
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });

const instantiateStreaming = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...args) => {
  const result = await instantiateStreaming(...args);
  probe.memory = result.instance.exports.mem;
  return result;
};
