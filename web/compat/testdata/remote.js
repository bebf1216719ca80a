// Tells the test what the page shows. The test acts through the mouse and the keyboard.

const problems = [];
let pointer = { x: 0, y: 0 };
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
addEventListener("mousemove", (event) => {
  pointer = { x: event.clientX, y: event.clientY };
});

/**
 * @param {Element} element
 * @returns {{text: string, card?: string, x: number, y: number, width: number, height: number}}
 */
function describe(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const text = element instanceof HTMLTextAreaElement ? element.value : element.textContent;
  return { text, card: element.dataset.card, x, y, width, height };
}

/** @returns {Promise<void>} never settles. */
async function answerQuestions() {
  for (let question = { id: 0, selector: "title" }; ; ) {
    const elements = [...document.querySelectorAll(question.selector)].map(describe);
    const { userAgent } = navigator;
    const body = JSON.stringify({ id: question.id, elements, pointer, problems, userAgent });
    const response = await fetch("remote", { method: "POST", body }).catch(() => undefined);
    question = response?.ok ? await response.json() : question;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

answerQuestions();
