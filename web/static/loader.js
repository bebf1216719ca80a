// Starts the Go program. The bundler puts Go's wasm_exec.js before this file, and typing.js after it.

/** @type {string} */
const wasmURL = document.currentScript.dataset.wasm;

/**
 * Guesses the language as Go will choose it, for the time until Go runs.
 * @returns {boolean}
 */
function prefersChinese() {
  let saved;
  try {
    saved =
      localStorage.getItem("cardtable.lang") ?? JSON.parse(localStorage.getItem("cardtable")).lang;
  } catch {
    // Nothing usable is stored.
  }
  const tags = [saved, ...navigator.languages, navigator.language];
  return /^zh/i.test(tags.find((tag) => /^(zh|en)(-|$)/i.test(tag)));
}

/** Swaps the prerendered page for its English twin, with anything typed so far. */
function showEnglish() {
  const page = document.querySelector("#english").content.firstElementChild;
  for (const box of document.querySelectorAll("textarea")) {
    page.querySelector(`#${box.id}`).value = box.value;
  }
  document.body.firstElementChild.replaceWith(page);
  document.documentElement.lang = "en";
}

/** Gives the style sheet the table's size, in browsers that have no container units. */
function measureTable() {
  const { style } = document.documentElement;
  const sizes = new ResizeObserver((entries) => {
    const { width, height } = entries.pop().contentRect;
    style.setProperty("--measured-width", `${width}px`);
    style.setProperty("--measured-height", `${height}px`);
  });
  const watchTable = () => {
    sizes.disconnect();
    sizes.observe(document.querySelector(".table"));
  };
  // Go replaces the whole page when it starts.
  new MutationObserver(watchTable).observe(document.body, { childList: true });
  watchTable();
}

/** go-app panics on a stray % in the address, as in a link that was cut off. */
function mendFragment() {
  const mended = location.hash.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (mended !== location.hash) {
    history.replaceState(null, "", mended);
  }
}

/**
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<WebAssembly.WebAssemblyInstantiatedSource>}
 */
async function instantiate(imports) {
  const response = await fetch(wasmURL);
  if (!response.ok) {
    throw new Error(`${wasmURL}: status ${response.status}`);
  }
  // Streaming insists on the right type, which some static hosts do not send.
  if (response.headers.get("Content-Type") === "application/wasm") {
    return WebAssembly.instantiateStreaming(response, imports);
  }
  return WebAssembly.instantiate(await response.arrayBuffer(), imports);
}

/** @returns {Promise<void>} */
async function keepForOfflineUse() {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // On plain http, or with storage blocked, the page merely needs the network.
  }
}

/** Policies only add up, so this one takes back the page's 'unsafe-eval' for good. */
function forbidEval() {
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "script-src 'self'";
  document.head.append(policy);
}

/** @returns {boolean} whether the browser has the newest things that the page cannot do without. */
function isRecentEnough() {
  return (
    Boolean(globalThis.WebAssembly && globalThis.HTMLDialogElement) && CSS.supports("inset", "0")
  );
}

/** @returns {Promise<void>} settles only if the program fails to start, or ends. */
async function run() {
  const go = new Go();
  // Collect garbage later, so that starting needs no collection, but never hoard memory.
  go.env = { GOGC: "400", GOMEMLIMIT: "160MiB" };
  const { instance } = await instantiate(go.importObject).finally(forbidEval);
  const ended = go.run(instance);
  // Only now, so that the wasm is not downloaded twice at once.
  keepForOfflineUse();
  await ended;
}

function showFailure() {
  document.documentElement.removeAttribute("data-ready");
  document.documentElement.classList.add("stopped");
  document.querySelector("#load-error").hidden = false;
}

globalThis.goappGetenv = () => "";
mendFragment();
addEventListener("popstate", mendFragment);
if (!prefersChinese()) {
  showEnglish();
}
if (!CSS.supports("width", "1cqw")) {
  measureTable();
}
if (isRecentEnough()) {
  run().catch(console.error).finally(showFailure);
} else {
  document.documentElement.classList.add("stopped", "too-old");
}
