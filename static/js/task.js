// The test editor: picking words to correct, and uploading files as soon as they are chosen.

const offer = (text) => (document.getElementById("words").value = text.trim().split("\n")[0]);

document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  const isInText = (node) => node?.parentElement?.closest(".marked");
  const text = selection.toString();
  if (text && isInText(selection.anchorNode) && isInText(selection.focusNode)) offer(text);
});

document.addEventListener("click", (event) => {
  const picked = event.target.closest(".marked mark, .marked > span");
  if (picked && getSelection().isCollapsed) offer(picked.textContent);
});

// The button that made a correction is gone with the old reading, and the focus with it.
document.addEventListener("htmx:afterSettle", (event) => {
  if (event.target.id !== "correct" || document.activeElement !== document.body) return;
  document.getElementById("reading-title").focus({ preventScroll: true });
});

const files = document.getElementById("files");
const upload = document.getElementById("upload");
upload.parentElement.hidden = true;
files.addEventListener("change", () => {
  const large = [...files.files].find((file) => file.size > files.dataset.maxBytes);
  files.parentElement.querySelector(".field-error")?.remove();
  if (large) {
    const textContent = `${large.name} · ${files.dataset.tooLarge}`;
    files.before(Object.assign(document.createElement("p"), { className: "field-error", role: "alert", textContent }));
    files.value = "";
  } else if (files.files.length) {
    upload.parentElement.hidden = false;
    upload.firstElementChild.replaceWith(Object.assign(document.createElement("span"), { className: "spinner" }));
    upload.click();
  }
});
