// Reloads the report when its server has a newer one. The browser keeps the scroll position.
const report = document.documentElement.dataset;
const events = new EventSource(report.events);
// With many tabs open, the server ends the stream after each answer. It is gone only if it then gives no other.
let hasAnswered = false;

events.addEventListener("message", ({ data: revision }) => {
  hasAnswered = true;
  if (revision === report.revision) {
    report.state = "watching";
  } else {
    events.close();
    location.reload();
  }
});
events.addEventListener("testing", () => {
  report.state = "testing";
});
events.addEventListener("error", () => {
  if (!hasAnswered) {
    report.state = "closed";
  }
  hasAnswered = false;
});
