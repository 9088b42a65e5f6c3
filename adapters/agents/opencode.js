import { execFile } from "node:child_process"

// Runs the hook, and gives what it wants the model to read. Whatever goes wrong, that is nothing.
function run(payload) {
  const [program, ...words] = settings.command
  const options = { timeout: settings.hooks[payload.hook_event_name].timeout * 1000, windowsHide: true }
  return new Promise((resolve) => {
    const child = execFile(program, words, options, (_, printed) => resolve(printed))
    child.stdin.on("error", () => {})
    child.stdin.end(JSON.stringify(payload))
  })
    .then((printed) => JSON.parse(printed).hookSpecificOutput.additionalContext)
    .catch(() => "")
}

// An error in a plugin would fail the user's prompt or the agent's call.
function neverFailing(hooks) {
  const guarded = (hook) => (input, output) => hook(input, output).catch(() => {})
  return Object.fromEntries(Object.entries(hooks).map(([event, hook]) => [event, guarded(hook)]))
}

export const Singularity = async ({ client, directory }) => {
  const tools = new RegExp(settings.hooks["tool.execute.after"].matcher)
  const sessions = new Map()

  // A subagent has a session of its own. A resumed session is never announced, so each starts when it is first met.
  async function meet(id) {
    const found = await client.session.get({ path: { id } }).catch(() => undefined)
    const { parentID, agent } = found?.data ?? {}
    if (parentID) return { ...(await known(parentID)), agent_id: id, agent_type: agent }
    const session = { session_id: id, cwd: directory }
    await run({ ...session, hook_event_name: "session.created", source: "startup" })
    return session
  }
  const known = (id) => sessions.get(id) ?? sessions.set(id, meet(id)).get(id)
  const ask = async (event, id, fields) => run({ ...(await known(id)), hook_event_name: event, ...fields })

  return neverFailing({
    "chat.message": async ({ sessionID }, { message, parts }) => {
      const typed = parts.filter((part) => part.type === "text" && !part.synthetic)
      if (!typed.length) return
      const text = await ask("chat.message", sessionID, { prompt: typed.map((part) => part.text).join("\n") })
      const id = `${parts.at(-1).id}s` // parts are sorted by id
      if (text) parts.push({ id, sessionID, messageID: message.id, type: "text", text, synthetic: true })
    },
    "tool.execute.after": async ({ tool, sessionID, callID, args }, result) => {
      if (!tools.test(tool) || typeof result?.output !== "string") return
      const response = { output: result.output, exit: result.metadata?.exit, exists: result.metadata?.exists }
      const call = { tool_name: tool, tool_use_id: callID, tool_input: args, tool_response: response }
      const text = await ask("tool.execute.after", sessionID, call)
      if (text) result.output += `\n\n<system-reminder>\n${text}\n</system-reminder>`
    },
    event: async ({ event }) => {
      if (event.type === "session.compacted") await ask(event.type, event.properties.sessionID, { source: "compact" })
    },
    dispose: async () => {
      const own = (await Promise.all(sessions.values())).filter((session) => !session.agent_id)
      await Promise.all(own.map((session) => run({ ...session, hook_event_name: "dispose" })))
    },
  })
}
