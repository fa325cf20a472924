//! Which variables hold secrets.

/// A name with one of these among its words is a secret's.
const WORDS: &str = "APIKEY APIKEYS APITOKEN AUTH AUTHORIZATION AUTHTOKEN BEARER COOKIE CREDENTIAL \
    CREDENTIALS CREDS DSN JWT KEY KEYS PASS PASSCODE PASSPHRASE PASSWD PASSWORD PASSWORDS PAT PW PWD \
    SECRET SECRETS TOKEN WEBHOOK";
/// So is one with a word that ends so, as `PGPASSWORD` and `SSHPASS` do.
const ENDINGS: &str = "ACCESSKEY APIKEY PASSWD PASSWORD PRIVATEKEY SECRET SECRETKEY SSHPASS TOKEN";
/// A name that ends with one of these tells where a secret is, or how it is used.
const QUALIFIERS: &str = "BACKEND COMMAND DIR DOMAIN ENABLED FILE HELPER HOST LENGTH METHOD MODE PATH \
    PROVIDER SOCK SOCKET TIMEOUT TTL TYPE";
/// Secrets whose names do not say so.
const NAMES: &[&str] = &["BW_SESSION", "OP_SESSION_*", "*_CONNECTION_STRING", "DSH_*"];
/// Git refuses to run when a setting that `GIT_CONFIG_COUNT` promises has no key.
const PLAIN_NAMES: &[&str] =
    &["PWD", "GIT_CONFIG_KEY_[0-9]*", "*PUBLIC_KEY", "GOOGLE_APPLICATION_CREDENTIALS"];

/// Whether a terminal needs a grant to inherit this variable.
pub fn is_secret(name: &str, value: &str) -> bool {
    let words = words(name);
    let has = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let is_telling =
        |word: &String| has(WORDS, word) || ENDINGS.split(' ').any(|it| word.ends_with(it));
    let upper = name.to_ascii_uppercase();
    let is_among = |names: &[&str]| {
        names.iter().any(|it| glob::Pattern::new(it).is_ok_and(|it| it.matches(&upper)))
    };
    let is_named_so = words.iter().any(is_telling)
        && !words.last().is_some_and(|last| has(QUALIFIERS, last))
        && !is_among(PLAIN_NAMES);
    is_named_so || is_among(NAMES) || has_password(value)
}

/// In capitals. `npm_config__authToken` has `NPM`, `CONFIG`, `AUTH` and `TOKEN`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, letter) in [' '].into_iter().chain(name.chars()).zip(name.chars()) {
        spaced.extend((before.is_ascii_lowercase() && letter.is_ascii_uppercase()).then_some(' '));
        spaced.push(if letter.is_ascii_alphabetic() { letter.to_ascii_uppercase() } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// In a URL or a connection string. A private key counts too.
fn has_password(value: &str) -> bool {
    let in_url = |rest: &str| {
        let authority =
            rest.split(|it: char| it == '/' || it.is_whitespace()).next().unwrap_or(rest);
        let login = authority.rsplit_once('@').and_then(|(login, _)| login.split_once(':'));
        login.is_some_and(|(_, password)| !password.is_empty())
    };
    let is_setting = |part: &str| {
        let setting = part.split_once('=').filter(|(_, value)| !value.is_empty());
        setting.is_some_and(|(key, _)| key.to_ascii_lowercase().ends_with("password"))
    };
    value.split("://").skip(1).any(in_url)
        || value.split(['?', '&', ';', ' ']).any(is_setting)
        || value.contains("PRIVATE KEY-----")
}

#[cfg(test)]
mod tests {
    use super::is_secret;

    #[test]
    fn names_are_judged_by_whole_words() {
        let secret = "API_KEY GITHUB_PAT DB_PASS PGPASSWORD PgPassword MYSQL_PWD client_secret SSHPASS \
            npm_config__authToken GH_TOKEN2 MY_SECRETS OP_SESSION_me DSH_HOME GIT_CONFIG_KEY_X apiKey";
        let plain = "TOKENIZERS_PARALLELISM MAX_TOKENS KEYCLOAK_URL PATH PWD SSH_AUTH_SOCK COMPASS \
            GIT_AUTHOR_NAME XAUTHORITY SSH_ASKPASS GIT_CONFIG_KEY_12 PASSWORD_STORE_DIR MONKEY KEYTIMEOUT";
        for (names, expected) in [(secret, true), (plain, false)] {
            for name in names.split(' ') {
                assert_eq!(is_secret(name, "made-up"), expected, "{name}");
            }
        }
    }

    #[test]
    fn a_password_in_a_value_is_found() {
        for (value, expected) in [
            ("postgres://u:made-up@db/d", true),
            ("https://a.test,redis://:made@up@cache:6379", true),
            ("jdbc:mysql://db/d?user=u&password=made-up", true),
            ("Server=db;Password=made-up", true),
            ("postgres://u@db:5432/d", false),
            ("https://registry.test:8443/@scope/name", false),
            ("git@host:team/repository", false),
        ] {
            assert_eq!(is_secret("DATABASE_URL", value), expected, "{value}");
        }
    }
}
