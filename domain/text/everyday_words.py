"""Common English words, and the tools of any project. That a tree lacks one does not make it a member's name."""

from singularity.domain.text.words import STOP_WORDS, stem

_WORDS = """
able above accept access across actual add allow almost alone along already always amount annoy another answer anyone
anything anyway appear apply around ask attach automatic available avoid away back bad base basic become begin behave
behind believe below best better between big bit black blue body both bottom break bring broken build bunch busy button
call care case catch cause certain chance change check choice choose clean clear click close code colleague color
colour come common company compare complain complete consider contain copy correct count couple course cover create
current customer cut dark date day deal decide default describe deserve detail detect different difficult direct
disable display document doesn don done double down download draw drop during each early easy either else emoji empty
enable end enough entire equivalent error even ever every everyone everything exact example except exist expect explain
expose extra fact fail fall false far fast feature feel few field file fill final find fine finish first fit fix folder
follow forget form friend front full further general get give go good got great green group grey guess half hand handle
happen happy hard hear hello help hide high hit hold home hope hour however huge icon idea ideal ignore implement
important include inside install introduce isn issue item job jump keep kind know lack large last late least leave left
less level light likely line link list little live local long look lose lost lot love low main maintain make manage
many matter maybe mean mention message middle might mind minute miss mistake moment money month most move much must
name near necessary never new next nice nobody none normal nothing notice number obvious off offer office often okay
old one open option orange order otherwise outside over own page part pass people perfect perhaps person pick piece
pink place plain play pls plus point possible prefer pretty probably problem project proper provide purple put question
quick quiet quite rather reach read ready real reason red remember remove replace report request rest result return
right run same save say screen second see seem select send separate set setting several share short show side similar
simple since single size slow small someone something sometimes soon sorry sort space special specific stand star start
stay step still stop stuff suggest supply support sure switch take talk team tell test text thank thing think third
though three through ticket time today together tomorrow top track true try turn twice two type under understand unless
until update upon use useful user usual value version view wait want watch way week well whatever whenever whether
white whole wish within wonder word work world worth write wrong year yellow yes yesterday yet
"""
_TOOLING = """
android ansible arm64 bazel bun cargo changelog ci clippy cmake codecov codeowners coverage deno dependabot devcontainer
docker dockerfile editorconfig eslint flake8 freebsd gitignore gradle helm homebrew husky i18n ios ipv6 java jest
kubernetes licence license linter linux macos makefile maven mypy nix node nodejs npm pnpm poetry precommit prettier
pylint pyright pytest python readme renovate ruby ruff sphinx storybook terraform tox typescript unicode uv vite vitest
wasm webpack windows yarn
"""
TOOLING = frozenset(_TOOLING.split())  # what a project is built with or runs on, whatever it does
_STEMS = frozenset(map(stem, [*_WORDS.split(), *STOP_WORDS]))
_ENDINGS = ("ing", "ed", "ly", "tion", "tions", "ness", "ment", "ments", "able", "ful", "ous", "ences", "ive")


def is_everyday(word: str) -> bool:
    """Return whether the word, given in lower case, is common English or has the ending of an English word."""
    return stem(word) in _STEMS or (len(word) > 5 and word.endswith(_ENDINGS))
