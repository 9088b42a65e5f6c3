"""The language that a file is in, and the one that a command's tool is for."""

from singularity.domain.text.file_kinds import kind_of
from singularity.domain.text.shell_words import name_of, without_launchers, words_of

_KINDS = {
    "js": "js ts vue svelte astro css scss html",
    "python": "py",
    "go": "go",
    "rust": "rs",
    "ruby": "rb erb rake",
    "java": "java kt kts scala groovy",
    "php": "php",
    "dotnet": "cs fs",
    "elixir": "ex exs",
    "swift": "swift",
    "dart": "dart",
    "zig": "zig",
    "c": "c h cc cpp cxx hpp m mm",
}
_TOOLS = {
    "js": "npm pnpm yarn bun deno node tsx npx bunx eslint prettier biome oxlint tsc vue-tsc svelte-check vitest jest "
    "ava mocha playwright turbo nx xo",
    "python": "python uv poetry pdm hatch pytest unittest ruff black isort mypy pyright ty flake8 pylint tox nox",
    "go": "go gofmt gofumpt goimports golangci-lint gotestsum staticcheck",
    "rust": "cargo rustfmt",
    "ruby": "bundle ruby rake rails rspec rubocop standardrb",
    "java": "mvn mvnw gradle gradlew sbt",
    "php": "php composer phpunit pest phpstan php-cs-fixer",
    "dotnet": "dotnet",
    "elixir": "mix",
    "swift": "swift swiftlint xcodebuild",
    "dart": "dart flutter",
    "zig": "zig",
    "c": "cmake ctest meson ninja clang-format clang-tidy",
}
_OF_KIND = {kind: language for language, kinds in _KINDS.items() for kind in kinds.split()}
_OF_TOOL = {tool: language for language, tools in _TOOLS.items() for tool in tools.split()}


def language_of(path: str) -> str:
    """Return the file's language, or "" for prose, settings and languages that are not known here."""
    return _OF_KIND.get(kind_of(path), "")


def language_of_tool(command: str) -> str:
    """Return the language of the tool that a command runs, or "" for `make`, a script and the like."""
    words = without_launchers(words_of(command))
    return _OF_TOOL.get(name_of(words[0]).rstrip("0123456789."), "") if words else ""
