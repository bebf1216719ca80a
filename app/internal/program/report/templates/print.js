// A student's button prints that sheet alone.
for (const button of document.querySelectorAll("button.print")) {
  button.addEventListener("click", () => {
    button.closest(".sheet").classList.add("chosen");
    document.body.classList.add("prints-one");
    window.print();
  });
}

addEventListener("afterprint", () => {
  document.querySelector(".chosen")?.classList.remove("chosen");
  document.body.classList.remove("prints-one");
});
