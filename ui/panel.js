// Draws a panel's HTML, and reports each click or key along with what was on screen at that moment.

const PATIENCE_MS = 8000;

export default function ({ parentElement, data, setTriggerValue }) {
  const root =
    parentElement.querySelector(":scope > .panel") ?? parentElement.appendChild(document.createElement("div"));
  const inputs = () => [...root.querySelectorAll("input[name]")];
  const valueOf = (input) => (input.type === "checkbox" ? input.checked : input.value);
  const fields = () => Object.fromEntries(inputs().map((input) => [input.name, valueOf(input)]));
  const storageKey = `seedbed ${data.subject}`;

  function draw() {
    const isNewSubject = root.dataset.subject !== data.subject;
    root.className = "panel";
    root.innerHTML = data.html;
    root.dataset.subject = data.subject;
    root.ariaBusy = null;
    const saved = JSON.parse(sessionStorage.getItem(storageKey) ?? "{}");
    for (const input of inputs().filter((input) => input.name in saved)) {
      input[input.type === "checkbox" ? "checked" : "value"] = saved[input.name];
    }
    const top = root.querySelector("[data-top]");
    if (top) document.activeElement?.blur(); // or a menu that was just used would swallow the card's keys
    if (isNewSubject) top?.scrollIntoView({ block: "nearest" });
  }

  // One action at a time: a second would be meant for a card that is not on screen yet.
  function send(name, value) {
    if (root.ariaBusy) return;
    root.ariaBusy = "true";
    clearTimeout(root.timer);
    root.timer = setTimeout(() => (root.ariaBusy = null), PATIENCE_MS);
    setTriggerValue("action", { name, value: value ?? "", fields: fields(), subject: data.subject });
  }

  function onKey(event) {
    const typing = event.target.closest("input:not([type=checkbox]), textarea, select, [role=dialog]");
    if (typing && root.contains(typing) && ["Enter", "Escape"].includes(event.key) && !event.isComposing) {
      typing.blur();
      if (event.key === "Enter" && typing.matches("input[data-action]")) send(typing.dataset.action, typing.value);
    }
    if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey || root.ariaBusy) return;
    const target = root.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
    if (!target) return;
    event.preventDefault();
    if (target.type === "text") target.focus();
    else target.click();
  }

  const drawn = JSON.stringify(data);
  if (root.drawn !== drawn) draw();
  root.drawn = drawn;
  root.onclick = (event) => {
    const button = event.target.closest("button[data-action]");
    if (button && event.detail < 2) send(button.dataset.action, button.dataset.value); // not a double click
  };
  root.onchange = ({ target }) => target.matches("select") && send(target.dataset.action, target.value);
  root.oninput = () => data.subject && sessionStorage.setItem(storageKey, JSON.stringify(fields()));
  root.listening?.abort();
  const listening = (root.listening = new AbortController());
  document.addEventListener("keydown", (event) => root.isConnected && onKey(event), { signal: listening.signal });
  return () => listening.abort();
}
