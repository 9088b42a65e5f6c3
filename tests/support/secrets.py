"""Made-up secrets, and the places in which people write them. `@@` marks the place."""

import random
import string

# Here the place itself tells, so even a plain word must go.
TELLING_COMMANDS = [
    "ADMIN_PASSWORD='@@' pytest",
    "DB_PASSWORD_CI='@@' pytest",
    "DB_PW_ACME='@@' make test",
    "export API_KEY_2='@@' && npm test",
    "REDISCLI_AUTH='@@' pytest",
    "DB_PASS_ADMIN='@@' pytest",
    "STRIPE_KEY='@@' pytest",
    "GITHUB_TOKEN='@@' go test ./...",
    "DATABASE_URL='postgres://app:@@@db/test' pytest",
    "SMTP_URL='smtp://me@example.test:@@@mail' pytest",
    "DSN='Server=db;Uid=sa;Pwd=@@;' dotnet test",
    "DSN='app:@@@tcp(db:3306)/shop' go test ./...",
    "curl -su 'admin:@@' http://localhost/x",
    "curl --user='admin:@@' http://localhost/x",
    "http -a 'admin:@@' localhost/x",
    "mongosh -u admin -p '@@'",
    "influx -p '@@' -u admin",
    "sqlcmd -S db -U sa -P '@@'",
    "mysql -h db -p'@@' shop",
    "redis-cli -a '@@' ping",
    "ldapsearch -x -w '@@'",
    "sshpass -p '@@' ssh db",
    "htpasswd -bc users admin '@@'",
    "keytool -list -storepass '@@'",
    "openssl pkcs12 -in a.p12 -passin 'pass:@@'",
    "docker run -e POSTGRES_PASSWORD='@@' postgres:16",
    "mvn test -Dspring.datasource.password='@@'",
    "helm template . --set db.password='@@'",
    "kubectl create secret generic db --from-literal=password='@@'",
    "npm config set //example.test/:_authToken '@@'",
    "git config smtp.pass '@@'",
    "./seed --admin-password '@@' --fast",
    "vault login --token='@@'",
]
# Here nothing does.
OTHER_COMMANDS = [
    "STAGING='@@' pytest",
    "./login admin '@@'",
    "deploy -z '@@'",
    "tool --with='@@'",
    "grep -rn '@@' src",
]

TELLING_PROMPTS = [
    "the password for staging is @@",
    "The admin password is @@, so log in and look.",
    "Password for the test database: @@",
    "my passphrase is '@@' and it works",
    "the password I use for staging is @@",
    "**Password:** @@",
    "set the password to @@ and retry",
    "use @@ as the password",
    "log in with user admin and password @@",
    "use admin@example.test with password @@ please",
    "db password -> @@",
    "the password on staging should be @@",
    "the password is currently @@",
    "My token is @@",
    "The staging password is:\n\n@@",
    "db:5432:shop:app:@@",
    "*:*:*:app:@@",
    "user: admin, password: @@",
    "run mongosh -u admin -p @@ to see it",
    "I ran CREATE USER app IDENTIFIED BY '@@'; first",
    "ALTER ROLE app WITH PASSWORD '@@';",
    "it is at postgres://app:@@@db:5432/shop now",
]
OTHER_PROMPTS = ["sign in as admin / @@ please", "try @@ on the staging box", "creds are dev:@@"]

TELLING_LINES = [
    "DB_PASSWORD=@@",
    "SMTP_PASS_PROD=@@",
    "READ_ONLY_PASSWORD=@@",
    "export STRIPE_SECRET_2='@@'",
    "spring.datasource.password=@@",
    "password = @@",
    "  password: @@",
    "      - POSTGRES_PASSWORD=@@",
    "      DB_PASSWORD: ${DB_PASSWORD:-@@}",
    '  "dbPassword": "@@",',
    "<password>@@</password>",
    '<add key="DbPassword" value="@@" />',
    '<property name="password">@@</property>',
    'PASSWORD = os.environ.get("DB_PASSWORD", "@@")',
    'password = settings.get("db", "@@")',
    'const pass = process.env.DB_PASSWORD || "@@";',
    'let key = env::var("API_KEY").unwrap_or("@@");',
    'def connect(user="app", password="@@"):',
    'password: str = Field(default="@@")',
    'source.setPassword("@@");',
    'if password == "@@":',
    "'password' => '@@',",
    '@Value("${db.password:@@}")',
    "ENV DB_PASSWORD @@",
    "requirepass @@",
    '#define WIFI_PASSWORD "@@"',
    'ENV.fetch("DB_PASSWORD") { "@@" }',
    'parser.add_argument("--password", default="@@")',
    'requests.get(url, auth=("admin", "@@"))',
    'auth: { user: "app", pass: "@@" },',
    "SET PASSWORD FOR 'app'@'db' = '@@';",
    "        - name: DB_PASSWORD\n          value: @@",
    "password: |\n  @@",
    "<key>Password</key>\n<string>@@</string>",
]
# These tell only in a settings file.
SETTINGS_LINES = [
    "token = @@",
    "  auth: @@ # staging",
    "db.password @@",
    "stripe.key = @@",
    "  password:\n    @@",
    "db.password = \\\n  @@",
]
OTHER_LINES = ["STAGING=@@", 'connect("admin", "@@")', "INSERT INTO users VALUES ('admin', '@@');"]

WORDS = ("swordfish", "marmalade", "hedgerow", "Porcupine", "turnstile", "quagmire", "Butterfly", "Thanksgiving")
ENDINGS = ("", "", "7", "2024", "99!", ".tree", ".United1", "(77)", "[2024]x")
SIGNS = "#$%!*+-~^"


def made_up(dice: random.Random) -> str:
    """Return a secret as a generator makes it: with digits and both cases, and often a sign before or within."""
    groups = (
        "".join(dice.choice(kind) for kind in (string.digits, string.ascii_lowercase, string.ascii_uppercase))
        for _ in range(4)
    )
    return dice.choice(["", *SIGNS]) + dice.choice(["", "", "!", "-", "_", "."]).join(groups)


def chosen(dice: random.Random) -> str:
    """Return a secret as a person chooses it."""
    return dice.choice(["", "", "#", "!", "%", "*", "$"]) + dice.choice(WORDS) + dice.choice(ENDINGS)


def like_code(dice: random.Random) -> str:
    """Return a chosen secret that could be taken for an expression or a sentence."""
    return dice.choice(WORDS) + dice.choice(["(oak)", ".password", "()", "->oak", " is my secret", " key to 42 doors"])


def core_of(secret: str) -> str:
    """Return a part that would give it away, so that a secret which is only cut short is found too."""
    return secret.lstrip(SIGNS)[:7]
