const byId = (id) => document.getElementById(id);
const clone = (id) => byId(id).content.firstElementChild.cloneNode(true);
const base = new URL(".", location.href).href.replace(/\/$/, "");
const EXAMPLE = [
  { name: "disease", definition: "A fungus, bacterium or virus infects a crop." },
  { name: "pest", definition: "Insects or other animals feed on a crop." },
  { name: "water", definition: "Irrigation, drought or flooding." },
  { name: "market", definition: "Prices, buyers and selling." },
];
let pending = null;

function addCandidate({ name = "", definition = "" } = {}) {
  const row = clone("candidate");
  row.querySelector(".name").value = name;
  row.querySelector(".definition").value = definition;
  row.querySelector("button").onclick = () => {
    row.remove();
    edited();
  };
  byId("candidates").append(row);
  return row;
}

function readRequest() {
  const question = { type: byId("kind").value, instructions: byId("question").value };
  const rows = [...byId("candidates").children]
    .map((row) => [...row.querySelectorAll("input")].map((input) => input.value.trim()))
    .filter(([name, definition]) => name || definition);
  if (question.type === "score") {
    question.criteria = rows.map((row) => row.filter(Boolean).join(": "));
  } else if (question.type !== "noul") {
    const repeated = rows.find(([name], index) => rows.findIndex(([other]) => other === name) < index);
    if (repeated) throw new Error(`Two candidates are named "${repeated[0]}". Rename one.`);
    question.criteria = Object.fromEntries(rows);
  }
  return { model: "jev-latest", state: byId("text").value, questions: { answer: question } };
}

// A request holds only strings, lists and objects, so its JSON is also valid Python.
function asCode(request) {
  const keyed = !byId("key-field").hidden;
  const json = JSON.stringify(request, null, 4);
  if (byId("language").value === "curl") {
    const key = keyed ? ' -H "Authorization: Bearer $AGRIJEV_API_KEY"' : "";
    return `curl '${base}/v1/systemone'${key} -H 'Content-Type: application/json' --data-binary @- <<'END'\n${json}\nEND\n`;
  }
  const key = keyed ? ', "Authorization": "Bearer " + os.environ["AGRIJEV_API_KEY"]' : "";
  return [
    `import json${keyed ? ", os" : ""}`,
    "from urllib.request import Request, urlopen\n",
    `body = ${json}`,
    `headers = {"Content-Type": "application/json"${key}}`,
    `request = Request(${JSON.stringify(`${base}/v1/systemone`)}, json.dumps(body).encode(), headers)`,
    'print(json.load(urlopen(request))["answers"]["answer"])\n',
  ].join("\n");
}

function say(message, isError = false) {
  byId("status").textContent = message;
  byId("status").classList.toggle("error", isError);
}

function edited() {
  if (pending) say("Press Decide.");
  pending?.abort();
  byId("bars").classList.add("stale");
  byId("inventory").hidden = byId("kind").value === "noul";
  showCode();
}

function showCode() {
  byId("copy").textContent = "Copy";
  try {
    byId("code").textContent = asCode(readRequest());
  } catch (error) {
    byId("code").textContent = `# ${error.message}`;
  }
}

async function call(path, options = {}) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${byId("key").value.trim()}` };
  const response = await fetch(`${base}${path}`, { ...options, headers });
  const body = await response.json();
  if (response.status === 401) {
    byId("key-field").hidden = false;
    showCode();
    throw new Error("This server needs its API key.");
  }
  if (!response.ok) throw new Error(`Refused: ${body.detail.message ?? body.detail[0].msg}`);
  return body;
}

function showAnswer(answer) {
  const shares = Object.entries(answer.probabilities ?? { yes: answer.noul, no: 1 - answer.noul });
  const top = shares.reduce((best, each) => (each[1] > best[1] ? each : best))[0];
  const chosen = answer.labels ?? [answer.choice ?? top];
  if (answer.type !== "score") shares.sort((a, b) => b[1] - a[1]);
  const bars = shares.map(([name, share]) => {
    const bar = clone("bar");
    bar.classList.toggle("chosen", chosen.includes(name));
    bar.querySelector(".name").textContent = answer.legend?.[name] ?? name;
    bar.querySelector(".fill").style.width = `${100 * share}%`;
    bar.querySelector(".share").textContent = `${(100 * share).toFixed(1)}%`;
    return bar;
  });
  byId("bars").replaceChildren(...bars);
  byId("bars").classList.remove("stale");
  byId("review").hidden = !answer.x_needs_review;
  byId("review").textContent = `Needs review: ${answer.x_review_reason}.`;
  return answer.type === "score" ? `Level ${answer.score.toFixed(2)}, counted from 0` : chosen.join(", ") || "None applies";
}

async function decide(event) {
  event.preventDefault();
  edited();
  const own = (pending = new AbortController());
  const start = performance.now();
  say("Deciding…");
  try {
    const body = await call("/v1/systemone", { method: "POST", body: JSON.stringify(readRequest()), signal: own.signal });
    say(`${showAnswer(body.answers.answer)} (${((performance.now() - start) / 1000).toFixed(2)} s)`);
  } catch (error) {
    if (!own.signal.aborted) say(error instanceof TypeError ? "The server did not answer." : error.message, true);
  }
  if (pending === own) pending = null;
}

async function copy() {
  getSelection().selectAllChildren(byId("code"));
  // The clipboard is offered only to secure pages. Elsewhere the code is left selected.
  const copied = await navigator.clipboard?.writeText(byId("code").textContent).then(() => true, () => false);
  byId("copy").textContent = copied ? "Copied" : "Press Ctrl+C";
}

async function loadModel() {
  try {
    const [model] = (await call("/v1/models")).models;
    byId("model").textContent = model.name;
    if (model.x_task) {
      const [task] = Object.values(model.x_task.questions ?? [model.x_task]);
      byId("question").value = task.question;
      byId("candidates").replaceChildren();
      task.candidates.forEach(addCandidate);
    }
    if (!pending) say("Press Decide.");
    showCode();
  } catch (error) {
    say(error.message, true);
  }
}

byId("form").onsubmit = decide;
byId("form").oninput = edited;
byId("key").onchange = loadModel;
byId("language").onchange = showCode;
byId("copy").onclick = copy;
byId("add").onclick = () => addCandidate().querySelector("input").focus();
EXAMPLE.forEach(addCandidate);
edited();
loadModel();
