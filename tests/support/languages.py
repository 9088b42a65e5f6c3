"""One sorted registry, written in many languages."""

from collections.abc import Sequence
from typing import NamedTuple


class Language(NamedTuple):
    path: str
    head: str
    entry: str  # NAME stands for the name
    tail: str
    chain: tuple[str, ...]  # the blocks around an entry

    def text(self, names: Sequence[str]) -> str:
        return self.head + "".join(self.entry.replace("NAME", name) for name in names) + self.tail


LANGUAGES = {
    "python": Language(
        "app/registry.py",
        'import os\n\n\nclass Registry(Base):\n    """All formats.\n\nFlush left, in a string.\n    """\n\n'
        "    @cached\n    async def build(\n        self, strict=False\n    ) -> dict:\n# a stray comment\n"
        "        known: dict = {\n",
        '            "NAME": load("NAME"),\n',
        "        }\n        return known\n\n\ndef other():\n    return None\n",
        ("class Registry", "def build", "known"),
    ),
    "typescript": Language(
        "src/menu.ts",
        "export default class Editor extends Base {\n  help = `\nflush left\n`;\n"
        "  private buildMenu(readOnly: boolean) {\n    if (readOnly) {\n      return [\n",
        '        item("NAME"),\n',
        "      ];\n    }\n    return [];\n  }\n}\n",
        ("class Editor", "buildMenu", "if (readOnly)", "return ["),
    ),
    "go": Language(
        "server/routes.go",
        "package server\n\nfunc (s *Server) Routes(prefix string) []Route {\n\troutes := []Route{\n",
        '\t\t{"NAME", s.handle},\n',
        "\t}\n\treturn routes\n}\n",
        ("func (s *Server) Routes", "routes"),
    ),
    "rust": Language(
        "src/modules.rs",
        "#[allow(unused)]\nimpl<'a> Context<'a> {\n    pub(crate) fn handle<T>(name: &str) -> Option<T>\n"
        "    where\n        T: Module,\n    {\n        match name {\n",
        '            "NAME" => NAME::module(),\n',
        "        }\n    }\n}\n",
        ("impl<'a> Context<'a>", "fn handle", "match name"),
    ),
    "csharp": Language(
        "Source/Startup.cs",
        "namespace Reports\n{\n    public static class Startup\n    {\n        #region Wiring\n"
        "        public static void Register(Services services)\n        {\n",
        '            services.Add("NAME");\n',
        "        }\n        #endregion\n    }\n}\n",
        ("namespace Reports", "class Startup", "void Register"),
    ),
    "java": Language(
        "src/Formats.java",
        "public final class Formats implements Closeable {\n    /**\n     * Registers all.\n     */\n"
        "    @Override\n    protected void configure() {\n",
        '        bind("NAME");\n',
        "    }\n}\n",
        ("class Formats", "void configure"),
    ),
    "ruby": Language(
        "lib/formats.rb",
        "module Reports\n  class Formats\n    def self.install(app)\n",
        "      register :NAME\n",
        "    end\n  end\nend\n",
        ("module Reports", "class Formats", "def self.install"),
    ),
    "markdown": Language(
        "docs/guide.md",
        "# Guide\n\n## Install\n\n```sh\n# no heading\n```\n\n## Formats\n\n",
        "- NAME: one format\n",
        "\n## Licence\n\nFree.\n",
        ("# Guide", "## Formats"),
    ),
    "toml": Language(
        "project.toml",
        '[package]\nname = "reports"\n\n[features]\ndefault = [\n',
        '  "NAME",\n',
        "]\n\n[dependencies]\nrows = 1\n",
        ("[features]", "default"),
    ),
    "yaml": Language(
        "ci/jobs.yml",
        "name: checks\njobs:\n  test:\n    # one for each\n    formats:\n",
        "    - NAME\n",
        "    script: make\n",
        ("jobs", "test", "formats"),
    ),
    "json": Language(
        "schema.json",
        '{\n  "title": "reports",\n  "properties": {\n    "formats": {\n',
        '      "NAME": {"type": "object"},\n',
        '      "zz": {}\n    }\n  }\n}\n',
        ('"properties"', '"formats"'),
    ),
}
