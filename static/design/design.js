// A squad's pages: arriving at a linked field, and keeping what stands beside a form up to date.

function showLinkedField() {
  const name = new URLSearchParams(location.search).get("field");
  if (!name) return;
  const controls = [...document.querySelectorAll("main [name]:not([type=hidden]), [data-field]")];
  const nameOf = (element) => element.dataset.field ?? element.name;
  // "tier.draft" is a row's field, "draft" the row, and "returns" the first of "returns.…".
  // A row that is not there has to be added.
  const target =
    controls.find((element) => nameOf(element) === name) ??
    controls.find((element) => nameOf(element).split(".").includes(name)) ??
    controls.find((element) => nameOf(element) === "add");
  if (!target) return;
  for (const details of document.querySelectorAll("details")) {
    if (details.contains(target)) details.open = true;
  }
  const field = target.closest(".field, [data-field]") ?? target;
  // In the risk table, the boxes of one field are spread down a column.
  for (const control of controls.filter((element) => nameOf(element) === nameOf(target))) {
    control.closest(".risks .field")?.classList.add("linked");
  }
  field.classList.add("linked");
  offerRehearsal(field.closest(".risks") ?? field);
  field.scrollIntoView({ block: "center" });
  (field.querySelector("[type=radio]:checked") ?? target).focus({ preventScroll: true });
}

/** Whoever came from a failed test to mend this field will want to run it again. */
function offerRehearsal(field) {
  const form = document.getElementById("rehearse-again");
  if (document.referrer.includes(form.dataset.results)) field.after(form.querySelector("p"));
}

let latestRefresh = 0;

/** Replace each element marked data-live with the server's current one of the same id. */
async function refresh() {
  const mine = ++latestRefresh;
  const response = await fetch(`${location.pathname}?live`).catch(() => null);
  const html = response?.ok && (await response.text().catch(() => null));
  if (!html || mine !== latestRefresh) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const element of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(element.id);
    if (!fresh || fresh.innerHTML === element.innerHTML) continue;
    if (element.contains(document.activeElement)) continue;
    element.replaceChildren(...fresh.childNodes);
    htmx.process(element);
  }
  document.dispatchEvent(new Event("design:refreshed"));
}

document.addEventListener("autosave:saved", (event) => {
  const changesTheForm = (name) => event.target.elements[name]?.dataset?.autosaveReload === "";
  const name = event.detail.names.find(changesTheForm);
  if (name) location.replace(`?field=${name}`);
  else refresh();
});

document.addEventListener("design:changed", refresh);

// Clearing a text on a phone is slow, so the first tap on sample text selects all of it.
for (const field of document.querySelectorAll("[data-sample]")) {
  field.classList.add("was-sample");
  field.addEventListener("click", () => "sample" in field.dataset && field.select(), { once: true });
  field.addEventListener("input", () => delete field.dataset.sample);
}
showLinkedField();
