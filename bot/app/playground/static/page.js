// Messages arrive as trees and become text nodes: nothing that a player typed is ever parsed as HTML.

const $ = (selector) => document.querySelector(selector);
const TOAST_MILLISECONDS = 4000;
const RETRY_MILLISECONDS = 1500;

const seat = JSON.parse(sessionStorage.getItem("seat")) ?? {
  language: navigator.language.startsWith("ru") ? "ru" : "en",
  player: 0,
  group: false,
  second: false,
  demo: false,
};
const drawn = new Map();
let state, watching, replyTo, toastTimer, drawnCommands, following;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

function dated(seconds, format) {
  return new Date(seconds * 1000).toLocaleString(seat.language, { hourCycle: "h23", ...format });
}

function moment({ unix, format }) {
  if (format === "r") {
    const minutes = Math.round((unix - state.now) / 60);
    const span = Math.abs(minutes) < 60 ? [minutes, "minute"] : [Math.round(minutes / 60), "hour"];
    return new Intl.RelativeTimeFormat(seat.language).format(...span);
  }
  return dated(unix, {
    ...(/w/.test(format) && { weekday: "short" }),
    ...(/d/i.test(format) && { day: "numeric", month: "short" }),
    ...(/t/i.test(format) && { hour: "2-digit", minute: "2-digit" }),
  });
}

function withCommands(text) {
  const pieces = text.split(/(?<![^\s(«])(\/[a-z]\w*)/);
  return pieces.map((piece, index) => (index % 2 ? element("button", { className: "command" }, piece) : piece));
}

function formatted({ tag, attributes, children }) {
  if (tag === "tg-time" && attributes.format) return element("span", { className: tag }, moment(attributes));
  const parts = children.flatMap((child, place) => {
    if (typeof child !== "string") return formatted(child);
    // A quote ends its own line.
    const text = children[place - 1]?.tag === "blockquote" ? child.replace(/^\n/, "") : child;
    return tag === "code" ? text : withCommands(text);
  });
  const made = element("span", { className: tag }, ...parts);
  if (attributes.href?.startsWith("http")) {
    made.role = "link";
    made.onclick = () => followLink(attributes.href);
  }
  if ("expandable" in attributes) {
    made.classList.add("folded");
    made.onclick = () => made.classList.toggle("folded");
  }
  return made;
}

function key(message, { text, style, url, callback_data: data }) {
  if (url) return element("button", { className: `url ${style ?? ""}`, title: url, onclick: () => followLink(url) }, text);
  const onclick = async ({ currentTarget: button }) => {
    button.disabled = true;
    const answer = await post("press", { message: message.id, data });
    button.disabled = false;
    if (answer?.toast) (answer.alert ? showAlert : showToast)(answer.toast);
  };
  return element("button", { className: style ?? "", onclick }, text);
}

async function followLink(url) {
  const opened = await post("follow", { url });
  if (opened) sit({ group: opened.group, second: opened.second ?? false, demo: opened.demo ?? false }, opened.message);
  else if (opened === null) showToast(state.words.nowhere);
}

function attachment({ id, name, isPhoto }) {
  const href = `files/${id}`;
  if (!isPhoto) return element("a", { className: "file", href }, `📄 ${name}`);
  const photo = element("img", { className: "photo", src: href, alt: state.words.photo });
  // It has no height until it has come.
  photo.onload = () => following && ($("#chat").scrollTop = $("#chat").scrollHeight);
  return element("a", { className: "file", href }, photo);
}

function article(message) {
  const { file, quote } = message;
  const reply = element("button", { ariaLabel: state.words.reply, onclick: () => startReply(message) }, "↩");
  const bubble = element(
    "div",
    { className: "bubble" },
    element("div", { className: "sender" }, message.sender, message.fromBot && reply),
    quote && element("span", { className: "blockquote" }, quote),
    file && attachment(file),
    formatted(message.body),
    message.ephemeral && element("div", { className: "only-you" }, state.words["only-you"]),
  );
  const row = (buttons) => element("div", { className: "keys" }, ...buttons.map((button) => key(message, button)));
  const made = element("article", {}, bubble, ...message.keyboard.map(row));
  made.classList.toggle("mine", message.mine);
  made.classList.toggle("ephemeral", message.ephemeral);
  return made;
}

function drawMessages() {
  const chat = $("#chat");
  following = chat.scrollHeight - chat.scrollTop - chat.clientHeight < 80;
  for (const [place, { node }] of drawn) {
    if (state.messages.some((message) => message.place === place)) continue;
    node.remove();
    drawn.delete(place);
  }
  // By place, not by id: an ephemeral message may stand in for a public one.
  let previous;
  for (const message of state.messages) {
    const old = drawn.get(message.place);
    const json = JSON.stringify(message);
    // A relative time reads differently once the clock has moved.
    const source = json.includes('"tg-time"') ? json + Math.floor(state.now / 60) : json;
    const above = previous;
    const node = (previous = old?.source === source ? old.node : article(message));
    if (node === old?.node) continue;
    drawn.set(message.place, { id: message.id, source, node });
    if (old) old.node.replaceWith(node);
    else if (above) above.after(node);
    else $("#messages").prepend(node);
    if (old?.id !== message.id && message.asks) startReply(message);
    // When a message is deleted, an old one comes back into reach at the top.
    following ||= !old && message === state.messages.at(-1);
  }
  if (replyTo && !state.messages.some((message) => message.id === replyTo)) endReply();
  $("#empty").hidden = state.messages.length > 0 || (seat.group && seat.demo);
  if (following) chat.scrollTop = chat.scrollHeight;
}

function showLinked(place) {
  // If it has been deleted, the chat opens where it was.
  const message = state.messages.find((each) => each.place >= place);
  if (!message) return;
  const { node } = drawn.get(message.place);
  following = false;
  node.scrollIntoView({ block: "start" });
  node.classList.toggle("linked", message.place === place);
}

function drawUnread() {
  const { unread, players, words } = state;
  Object.assign($("#private .count"), { textContent: unread[seat.player] || "", hidden: !unread[seat.player] });
  const notice = (count, player) =>
    element(
      "button",
      { title: words.unread, onclick: () => sit({ player, group: false }) },
      `✉ ${players[player]}`,
      element("span", { className: "count" }, String(count)),
    );
  const others = unread.flatMap((count, player) => (count && player !== seat.player ? notice(count, player) : []));
  $("#notices").replaceChildren(...others);
  $("#notices").hidden = !others.length;
}

function drawControls() {
  const { words, players } = state;
  document.title = words.title;
  document.documentElement.lang = seat.language;
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = words[node.dataset.word];
  for (const node of document.querySelectorAll("[data-label]")) node.title = node.ariaLabel = words[node.dataset.label];
  $("#text").placeholder = words.write;
  $("#language").textContent = seat.language === "ru" ? "EN" : "RU";
  $("#private").ariaPressed = !seat.group;
  $("#group").ariaPressed = seat.group && !seat.second && !seat.demo;
  $("#second").ariaPressed = seat.group && seat.second;
  $("#demo").ariaPressed = seat.group && seat.demo;
  $("#player").replaceChildren(...players.map((name, index) => new Option(name, index, false, index === seat.player)));
}

function drawCommands() {
  const source = JSON.stringify(state.commands);
  if (source === drawnCommands) return;
  drawnCommands = source;
  const entry = ({ command, description }) =>
    element("button", { onclick: () => say(`/${command}`) }, element("span", { className: "command" }, `/${command}`), description);
  $("#commands").replaceChildren(...state.commands.map(entry));
}

async function watch(linked) {
  watching?.abort();
  const { signal } = (watching = new AbortController());
  let seen = -1;
  const reach = linked && { back_to: linked };
  while (!signal.aborted) {
    try {
      const response = await fetch(`state?${new URLSearchParams({ ...seat, ...reach, seen })}`, { signal });
      state = await response.json();
    } catch {
      if (signal.aborted) return;
      $("#offline").hidden = false;
      seen = -1;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      continue;
    }
    const first = seen < 0;
    if (first) drawControls();
    seen = state.version;
    $("#offline").hidden = true;
    $("#clock").textContent = moment({ unix: state.now, format: "wdt" });
    $("#loses").checked = state.loses;
    drawCommands();
    drawUnread();
    drawMessages();
    if (first && linked) showLinked(linked);
  }
}

async function post(path, details) {
  try {
    const response = await fetch(path, { method: "POST", body: JSON.stringify({ ...seat, ...details }) });
    if (response.ok) return await response.json();
    showToast(await response.text());
  } catch {
    showToast(state.words.offline);
  }
}

async function say(text, upload) {
  const answered = replyTo;
  $("#tools").hidden = true;
  const sent = await post("say", { text, reply_to: answered, ...upload });
  // The bot may have asked something new by now.
  if (sent && replyTo === answered) endReply();
  return sent;
}

async function sayTyped(upload) {
  const text = $("#text").value;
  $("#text").value = "";
  if (!text.trim() && !upload) return;
  if (!(await say(text, upload))) $("#text").value = text + $("#text").value;
}

function startReply(message) {
  replyTo = message.id;
  $("#replying span").textContent = `↩ ${formatted(message.body).textContent}`;
  $("#replying").hidden = false;
  $("#text").focus();
}

function endReply() {
  replyTo = null;
  $("#replying").hidden = true;
}

function showToast(text) {
  Object.assign($("#toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("#toast").hidden = true), TOAST_MILLISECONDS);
}

function showAlert(text) {
  $("#alert p").textContent = text;
  $("#alert").showModal();
}

function sit(change, linked) {
  sessionStorage.setItem("seat", JSON.stringify(Object.assign(seat, change)));
  drawn.clear();
  $("#messages").replaceChildren();
  $("#toast").hidden = true;
  endReply();
  watch(linked);
}

$("#private").onclick = () => sit({ group: false });
$("#group").onclick = () => sit({ group: true, second: false, demo: false });
$("#second").onclick = () => sit({ group: true, second: true, demo: false });
$("#demo").onclick = $("#open-demo").onclick = () => {
  sit({ group: true, second: false, demo: true });
  if (!state.demoOpen) showToast(state.words.living);
};
$("#player").onchange = ({ target }) => sit({ player: Number(target.value) });
$("#language").onclick = () => {
  sit({ language: seat.language === "ru" ? "en" : "ru" });
  post("language");
};
$("#loses").onchange = ({ target }) => post("client", { loses: target.checked });
$("#hour").onclick = () => post("skip/hour");
$("#night").onclick = () => post("skip/night");
$("#menu").onclick = () => ($("#tools").hidden = !$("#tools").hidden);
$("#replying button").onclick = endReply;
$("#attach").onclick = () => $("#file").click();
$("#chat").onclick = ({ target }) => {
  if (target.matches(".command")) say(target.textContent);
};
$("#composer").onsubmit = (event) => {
  event.preventDefault();
  sayTyped();
};
$("#text").onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  sayTyped();
};
$("#file").onchange = ({ target }) => {
  const [file] = target.files;
  target.value = "";
  if (file.size > state.fileLimit) return showToast(state.words["too-big"]);
  const reader = new FileReader();
  reader.onload = () => sayTyped({ file_name: file.name, file: reader.result.split(",")[1] ?? "" });
  reader.readAsDataURL(file);
};

watch();
