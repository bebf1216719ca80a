// Reloads the report when its server has a newer one. The browser keeps the scroll position.
const report = document.documentElement.dataset;
const events = new EventSource(report.events);

events.addEventListener("message", ({ data: revision }) => {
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
  report.state = "closed";
});
