// Watches the text boxes for Go. It is done here so that it works before Go has loaded.

// Go removes this once it has taken the text over.
const earlyKey = "cardtable.early";
// "Forget all" deletes this token from localStorage, in whichever tab it is pressed.
const sessionKey = "cardtable.session";

/**
 * @typedef {object} Kept how much text stays round an insertion
 * @property {number} head
 * @property {number} tail
 * @property {boolean} [overSelection] set if the insertion took the place of selected text
 */

/** @returns {{session?: string} & Record<string, {value: string, kept?: Kept}>} by the ID of the box */
function typedEarly() {
  try {
    return JSON.parse(sessionStorage.getItem(earlyKey)) ?? {};
  } catch {
    return {};
  }
}

/** @returns {string | undefined} the session's token, which is made if there is none */
function joinSession() {
  try {
    const token = localStorage.getItem(sessionKey) ?? Math.random().toString(36).slice(2);
    localStorage.setItem(sessionKey, token);
    return token;
  } catch {
    return undefined;
  }
}

/** Does for a page that is not live what Go does after "Forget all". */
function forgetTyping() {
  try {
    const token = typedEarly().session ?? sessionStorage.getItem(sessionKey);
    if (isLive() || !token || token === localStorage.getItem(sessionKey)) {
      return;
    }
    sessionStorage.removeItem(earlyKey);
  } catch {
    return; // nothing was stored
  }
  for (const box of document.querySelectorAll("textarea")) {
    box.value = box.defaultValue;
    delete box.keptAroundInsertion;
  }
}

function isLive() {
  return document.documentElement.hasAttribute("data-ready");
}

/**
 * Keeps what is typed while the page is not live, so that a reload does not lose it.
 * @param {HTMLTextAreaElement} box
 */
function keepEarlyTyping(box) {
  if (box.id === "input") {
    document.body.firstElementChild.classList.add("outdated");
  }
  const typed = { ...typedEarly(), session: joinSession() };
  typed[box.id] = { value: box.value, kept: box.keptAroundInsertion };
  let isKept = true;
  try {
    sessionStorage.removeItem(earlyKey); // or a failure would leave older text
    sessionStorage.setItem(earlyKey, JSON.stringify(typed));
  } catch {
    isKept = false;
  }
  document.documentElement.classList.toggle("unkept", !isKept);
}

function restoreTyping() {
  const typed = typedEarly();
  for (const box of document.querySelectorAll("textarea")) {
    if (typed[box.id]) {
      box.value = typed[box.id].value;
      box.keptAroundInsertion = typed[box.id].kept;
      keepEarlyTyping(box);
    }
  }
}

/**
 * @param {Kept | undefined} edit
 * @param {HTMLTextAreaElement} box
 * @returns {boolean} whether an edit touches the text that the box's last insertion has kept
 */
function reachesInto(edit, { keptAroundInsertion: kept }) {
  return Boolean(kept) && (!edit || edit.head < kept.head || edit.tail < kept.tail);
}

/** Notes on a text box how much of its text stays round what is inserted in one piece. */
function watchTyping() {
  const around = (box) => ({ head: box.selectionStart, tail: box.textLength - box.selectionEnd });
  let before;
  const onBeforeInput = ({ target }) => {
    before = { ...around(target), overSelection: target.selectionStart !== target.selectionEnd };
  };
  const onInput = ({ target, inputType = "" }) => {
    // A drop moves the selection first, and leaves what it brought selected.
    const kept = inputType === "insertFromDrop" ? around(target) : before;
    before = undefined;
    if (!(target instanceof HTMLTextAreaElement)) {
      return;
    }
    const length = kept ? target.textLength - kept.head - kept.tail : 0;
    const isTyped = inputType === "insertText";
    // Chromium announces several lines once, and then reports each of them.
    const isFurtherLine = isTyped && !kept;
    const changesKeptText = reachesInto(kept, target) || reachesInto(around(target), target);
    // A phone's keyboard pastes as if it typed many characters at once.
    if (inputType.startsWith("insertFrom") || (isTyped && length > 1)) {
      target.keptAroundInsertion = kept;
    } else if (!isFurtherLine && changesKeptText) {
      delete target.keptAroundInsertion;
    }
    if (!isLive()) {
      keepEarlyTyping(target);
    }
  };
  addEventListener("beforeinput", onBeforeInput, true);
  addEventListener("input", onInput, true);
}

watchTyping();
forgetTyping();
restoreTyping();
for (const event of ["storage", "pageshow", "focus"]) {
  addEventListener(event, forgetTyping);
}
