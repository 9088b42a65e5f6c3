import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from singularity.domain.text.redaction import REDACTED, quotable, redact, redact_path
from support.secrets import (
    OTHER_LINES,
    OTHER_PROMPTS,
    SETTINGS_LINES,
    TELLING_LINES,
    TELLING_PROMPTS,
    chosen,
    core_of,
    like_code,
    made_up,
)

# Every key is put together here, so that no file holds anything shaped like one.
NOISE = "aB3d" + "E5gH" + "7jK9" + "mN1p" + "Q2sT" + "4vW6" + "yZ8c" + "D0fG" + "h1Jk"
HEX = "0a1b2c3d4e" * 4
WORD = "sword" + "fish"
KEYS = [
    *(f"{prefix}_{NOISE}" for prefix in ("ghp", "gho", "github_pat", "npm", "hf", "sk_live", "whsec", "dckr_pat")),
    *(f"{prefix}-{NOISE}" for prefix in ("sk", "sk-ant-api03", "sk-proj", "glpat", "xoxb", "xai")),
    "AKIA" + NOISE[:16].upper(),
    "AIza" + NOISE,
    "SG" + f".{NOISE[:22]}.{NOISE}",
    "eyJ" + f"{NOISE}.{NOISE}.{NOISE}",
]
BEGIN, END = (f"-----{edge} RSA PRIVATE" + " KEY-----" for edge in ("BEGIN", "END"))


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key[:6])
def test_a_key_of_a_known_shape_goes_and_its_sentence_stays(key):
    assert redact(f"try ({key}) again") == f"try ({REDACTED}) again"


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        ("git clone https://dev:@@@example.test/app.git", WORD),
        ("postgres://app:@@@db:5432/app", "p@ss" + WORD),
        ("redis://:@@@cache", WORD),
        ("https://@@@example.test/app.git", HEX),
        ("https://example.test/?key=@@&page=2", NOISE),
        ("https://example.test/?user=a&password=@@&page=2", WORD),
        ("https://hooks.slack.com/services/@@", f"T01/B02/{NOISE}"),
        ("curl -H 'Authorization: Bearer @@' example.test", NOISE),
        ('{"Authorization": "Basic @@"}', NOISE + "=="),
        ("curl -H 'X-Api-Key: @@' example.test", HEX),
        ("curl -H 'Cookie: @@' example.test", f"sid={NOISE}; a=b"),
        ("curl -s -u admin:@@ example.test", WORD),
        ("mysql -u root -p@@ shop", WORD),
        ("docker login -u me -p @@ example.test", WORD),
        ("deploy --password @@ --now", WORD),
        ("deploy --api-token=@@ --now", HEX),
        ("PGPASSWORD=@@ psql", WORD),
        ("DB_PASS=@@", WORD),
        ("DB_PASS=@@", f"{WORD}(fin"),
        ('DB_PASS="@@"', f"my secret {WORD}"),
        ("The password for staging is @@.", "Hazel(2024)"),
        ("The password for staging is @@", "Hazel(nut)"),
        ("The password for staging is @@", "manager"),
        ("| user | password |\n|---|---|\n| admin | @@ |", "Rowan#Tree.7"),
        ('ADMIN_PASSWORD = "@@"', "the key to 42 doors"),
        ("REDISCLI_AUTH=@@ pytest", "dragon"),
        ("db.password=@@", f"blue.{WORD}"),
        ("export AWS_SECRET_ACCESS_KEY=@@ && make", f"{NOISE}/a+b"),
        ("aws configure set aws_secret_access_key @@", NOISE),
        ("STRIPE_KEY=@@", HEX),
        ("Server=db;Password=@@;Pooling=true", WORD),
        ("//example.test/:_authToken=@@", HEX),
        ("machine example.test login me password @@", WORD),
        ("  password: @@", WORD + "2"),
        ('password = "@@"', f"a {WORD} swims"),
        ('API_KEY: str = "@@"', WORD),
        ("const token = '@@';", NOISE),
        ('{\\"client_secret\\": \\"@@\\"}', NOISE),
        ('settings["api_key"] = "@@"', HEX),
        ('token = "@@', NOISE),
        ("my password is @@ by the way", WORD + "7"),
        ("before\n@@\nafter", f"{BEGIN}\nProc-Type: 4\n{NOISE}\n{END}"),
        ("cut short: @@", f"{BEGIN}\n{NOISE}"),
        ("@@", (NOISE * 2)[:64]),
        ('password = "@@"', "Ctrl+Shift+F5"),
        ('password = "@@"', "base64"),
        ("if (secret === '@@') {", "string"),
        ('stripeKey = "@@"', f"Ctrl+{NOISE}"),
        ('cacheKey = "@@"', NOISE),
        ('cache_secret_key = "@@"', WORD),
        ("CACHE_KEY=@@", HEX),
        ("try @@ there", f"IPv6{NOISE}"),
        ("the pin to use there: @@ thanks", "#11075"),
    ],
)
def test_a_secret_is_told_by_where_it_stands(template, secret):
    assert redact(template.replace("@@", secret, 1)) == template.replace("@@", REDACTED, 1)


@pytest.mark.parametrize(
    "text",
    [
        "token = self._next_token()",
        "token = tokens[index]",
        "token_type = TokenType.IDENTIFIER",
        'token: "keyword.other.special-method",',
        "def login(user: str, password: str) -> Token:",
        "connect(password=password, api_key=settings.api_key)",
        "password: Optional[str] = None",
        "if token == other_token:",
        "let secret = Secret::from_bytes(data);",
        'PASSWORD = "password"',
        'api_key = "SERVICE_API_KEY"',
        'api_key = os.environ["API_KEY"]',
        '<input name="password" type="password"/>',
        'assert "Password: " in result.output',
        "GITHUB_TOKEN=$TOKEN make release",
        "token: ${{ secrets.GITHUB_TOKEN }}",
        "login --with-token --hostname example.test",
        "max_tokens=100000000",
        "the password is required",
        "--- PASS: TestLogin2 (0.01s)",
        f"git show {HEX}",
        f'commit = "{HEX}"',
        f'key = "{HEX}"',
        HEX + HEX[:24],
        "task-runner-with-a-rather-long-name and sk-learn-is-not-a-key-at-all",
        "git@example.test:team/app.git ssh://git@example.test:22/app http://localhost:8080/@me",
        "Hash the password before it is stored, and check that the password is not empty.",
        "Add a page for password reset, with password strength shown.",
        'fields = ["username", "password", "email"]',
        "def check(password: str, key: &str):",
        "    password=password,",
        "self.password = password",
        'PASSWORD_FIELD = "pw"',
        "password = getpass()",
        "password = args.password",
        "password = hash_of(given)",
        "password: Option<String>,",
        "src/app.go:1234:5:undefined:x",
        "@/tmp/tmphgup7z4o/tree/cmd/shop/setup.go:680-706",
        "/tmp/tmphgup7z4o/tree/cmd/shop/setup.go#L680-L706",
        '  key: "created_at",',
        '{"password": null, "user": "admin"}',
        'login(password=given, role="admin")',
        "Make sure that the tests pass: `make test`. Pass 'inline' to it.",
        "\tapiKey []byte",
        'api_key=os.getenv("API_KEY")',
        "CI=1 PORT=8123 DB_HOST=127.0.0.1",
        "FROM python:3.12@sha256:" + HEX,
        "onReRun={handleReRun} at chunk-z33mq3ks.js:20295",
        "mkdir -p build && docker run -p 8080:80 app",
        """gridMode: [getShortcutKey("CtrlOrCmd+'")],""",
        'getShortcutKey("CtrlOrCmd+Shift+]")',
        'bindKey("CmdOrCtrl+0")',
        '{ key: "Ctrl+Shift+F5", run: reload }',
        'sort_key = "xmlHttpRq2"',
        "const mapped = isIPv4MappedIPv6(convertIPv6ToBinary(rule))",
        "const validBase64 = toUtf8(sha256Hex(bytes))",
        "Buffer.from(user + ':' + password).toString('base64')",
        "const token = await sign(payload, privateKey, 'EdDSA')",
        "if (typeof secret === 'string') {",
        "fix: refresh the token before it expires (#11075)",
    ],
)
def test_code_and_commit_ids_stay_as_they_are(text):
    assert redact(text) == text


@pytest.mark.parametrize("form", [*TELLING_PROMPTS, *OTHER_PROMPTS])
def test_no_secret_is_kept_of_a_prompt(form):
    dice = random.Random(form)
    for make in [made_up, chosen if form in TELLING_PROMPTS else made_up] * 20:
        kept = redact("Add an exporter. " + form.replace("@@", secret := make(dice), 1))
        assert core_of(secret) not in kept and kept.startswith("Add an exporter. ")


@pytest.mark.parametrize("form", [*TELLING_LINES, *OTHER_LINES])
def test_a_line_with_a_secret_is_not_quoted_and_its_neighbours_are(form):
    dice = random.Random(form)
    for make in [made_up, chosen if form in TELLING_LINES else made_up] * 20:
        lines = ["PORT=8123", *form.replace("@@", make(dice), 1).split("\n"), "DB_HOST=127.0.0.1"]
        first, *_, last_of_the_form, last = (quotable("app.py", lines, at) for at in range(len(lines)))
        assert (first, last_of_the_form.strip(), last) == (lines[0], REDACTED, lines[-1]), lines


@pytest.mark.parametrize("form", [*SETTINGS_LINES, "DB_PASSWORD=@@", 'DB_PASSWORD="@@"', "password = @@", "  pwd: @@"])
def test_in_a_settings_file_nothing_is_code(form):
    dice = random.Random(form)
    for make in [made_up, chosen, like_code] * 20:
        path = dice.choice([".env", "conf/.env.local", "a.ini", "a.yml", "a.properties", "credentials", "run.sh"])
        lines = [*form.replace("@@", make(dice), 1).split("\n"), "DB_HOST=127.0.0.1"]
        *_, last_of_the_form, last = (quotable(path, lines, at) for at in range(len(lines)))
        assert (last_of_the_form.strip(), last) == (REDACTED, lines[-1]), lines


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("lexer.py", "token = self._next_token()"),
        ("lexer.ts", "token = stream.current"),
        (".env", "DB_PASSWORD=\nDB_HOST=redis7"),
        (".env", "DB_PASSWORD=${DB_PASSWORD}\nPASSWORD_FILE=run/db.txt"),
        ("ci.yml", "  token: ${{ secrets.TOKEN }} # to push\n  key: created_at"),
        ("app.yml", "auth:\n  enabled: true"),
        ("app.ini", "# Set the password before you start"),
        ("package.json", '    "next-auth": "^4.24.0",'),
    ],
)
def test_lines_without_a_literal_under_a_telling_name_are_quoted(path, text):
    lines = text.split("\n")
    assert [quotable(path, lines, at) for at in range(len(lines))] == lines


def test_a_path_may_have_a_random_name():
    assert redact_path(f"fixtures/{NOISE}/{KEYS[0]}") == f"fixtures/{NOISE}/{REDACTED}"


FRAGMENTS = st.sampled_from(
    [*KEYS, NOISE, WORD, REDACTED, BEGIN, END, "token", "PASSWORD", "--secret", "://", "curl -u ", *"=: \n\"'@\\"]
)


@settings(max_examples=500)
@given(st.lists(FRAGMENTS | st.text(max_size=3), max_size=10).map("".join))
def test_redacting_twice_changes_nothing_more(text):
    once = redact(text)
    assert redact(once) == once


@given(st.text(), st.sampled_from(KEYS), st.sampled_from(" \n\"'=("), st.text())
def test_a_key_survives_in_no_surroundings(before, key, gap, after):
    assert key not in redact(f"{before}{gap}{key} {after}")


@pytest.mark.parametrize(
    "unit", ["token", "a://b:", "sk-", "eyJ-", "curl ", "key  ", "-----BEGIN ", "mysql ", "login ", "a.", "pin is the "]
)
def test_long_repetitive_text_comes_through_whole(unit):
    """With a pattern that backtracks, this would not end."""
    text = unit * 10_000
    assert redact(text) == text


@pytest.mark.parametrize(
    "code",
    [
        'API_TOKENS = [\n    "first one",\n    "letmein",\n]\n',
        'export const adminPasswords: string[] = [\n  "letmein",\n];\n',
        'var apiKeys = map[string]string{\n\t"shop": "letmein",\n}\n',
        '    "passwords": [\n        "letmein"\n    ],\n',
        'DB_PASSWORD = """\n\nletmein\n"""\n',
    ],
)
def test_values_on_the_lines_below_a_secrets_name_are_not_quoted(code):
    lines = (code + 'COLOURS = [\n    "crimson",\n]\nthe_end()').split("\n")
    shown = "\n".join(quotable("app.py", lines, at) for at in range(len(lines)))
    assert "letmein" not in shown
    assert shown.endswith('"crimson",\n]\nthe_end()')


def test_the_arguments_of_a_call_about_a_secret_are_quoted():
    lines = ["password = prompt(", '    "Enter it again",', ")", "PASSWORD_FIELDS = [", '    "old_one",', "]"]
    assert [quotable("app.py", lines, at) for at in range(len(lines))] == lines
