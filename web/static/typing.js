// Watches the text boxes for Go. It is done here so that it works before Go has loaded.

// Go removes this once it has taken the text over.
const earlyKey = "cardtable.early";

/** @typedef {{head: number, tail: number}} Kept how much text stays round an insertion */

/** @type {Record<string, {value: string, kept?: Kept}>} by the ID of the box */
let typedEarly = {};

/**
 * Keeps what is typed while the page is not live, so that a reload does not lose it.
 * @param {HTMLTextAreaElement} box
 */
function keepEarlyTyping(box) {
  if (box.id === "input") {
    document.body.firstElementChild.classList.add("outdated");
  }
  typedEarly[box.id] = { value: box.value, kept: box.keptAroundInsertion };
  let isKept = true;
  try {
    sessionStorage.removeItem(earlyKey);
    sessionStorage.setItem(earlyKey, JSON.stringify(typedEarly));
  } catch {
    isKept = false;
  }
  document.documentElement.classList.toggle("unkept", !isKept);
}

function restoreTyping() {
  try {
    for (const [id, { value, kept }] of Object.entries(JSON.parse(sessionStorage[earlyKey]))) {
      const box = document.getElementById(id);
      box.value = value;
      box.keptAroundInsertion = kept;
      keepEarlyTyping(box);
    }
  } catch {
    // Nothing usable is stored.
  }
}

/** Notes on a text box how much of its text stays round what is inserted in one piece. */
function watchTyping() {
  const around = (box) => ({ head: box.selectionStart, tail: box.textLength - box.selectionEnd });
  let before;
  const onBeforeInput = ({ target }) => {
    before = around(target);
  };
  const onInput = ({ target, inputType = "" }) => {
    // A drop moves the selection first, and leaves what it brought selected.
    const kept = inputType === "insertFromDrop" ? around(target) : before;
    before = undefined;
    if (!(target instanceof HTMLTextAreaElement)) {
      return;
    }
    const length = kept ? target.textLength - kept.head - kept.tail : 0;
    if (inputType.startsWith("insert") && length > (inputType.startsWith("insertFrom") ? 0 : 1)) {
      target.keptAroundInsertion = kept;
    }
    if (document.documentElement.hasAttribute("data-ready")) {
      typedEarly = {};
    } else {
      keepEarlyTyping(target);
    }
  };
  addEventListener("beforeinput", onBeforeInput, true);
  addEventListener("input", onInput, true);
}
