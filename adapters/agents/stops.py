"""How each agent words a call that the user, a hook or a permission rule stopped.

Such a call says nothing about its command, and what the agent tried next is a way round the user's own guard. The
hooks and the transcript readers share these openings, so this imports nothing.
"""

OPENINGS = {
    "claude": (
        "The user doesn't want to ",
        "User rejected ",
        "[Request interrupted by user",
        "Interrupted by user",
        "Permission to use ",
        "Permission for this ",
        "Claude requested permissions to ",
        "Tool permission request failed",
        "This command requires approval",
        "This Bash command contains multiple operations",
        "Hook PreToolUse:",
        "PreToolUse:",
        "Execution stopped by PreToolUse hook",
        "Bash operation blocked by hook",
    ),
    "codex": (
        "Command blocked by PreToolUse hook",
        "Tool call blocked by PreToolUse hook",
        "This action was rejected",
        "exec command rejected",
        "patch rejected",
        "rejected by user",
        "aborted by user",
        "command aborted by user",
    ),
    "gemini": (
        "Tool execution blocked",
        "Tool execution denied",
        "Tool execution for ",  # ... denied by policy, or requires user confirmation
        "Tool result blocked",
        "Agent execution stopped by hook",
        "[Operation Cancelled]",
        "Command was cancelled by user",
        "Command injection detected",
        "Command rejected",
    ),
    "opencode": (
        "The user rejected permission ",
        "The user has specified a rule ",
        "Tool execution aborted",
    ),
}
