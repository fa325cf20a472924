//! Packed plugins, from files, repositories, servers and a real registry.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;
use std::sync::mpsc;
use std::thread;

use super::*;

/// The user `author`, with the password `sesame`.
const LOGIN: &str = "author:$2y$04$Mf5ycG4VsMJuEojyWgfvNO4PJbZ0oIR1./liVnUSXu2Mi4i96CdRS";
const BASIC_LOGIN: &str = "YXV0aG9yOnNlc2FtZQ==";
const PASSWORDS: &str = "htpasswd: {realm: test, path: htpasswd}";

/// Writes `shared.wasm`.
fn pack(scene: &Scene, version: &str, prefix: &str) -> Value {
    write_plugin(scene, "shared", prefix, "authors = ['A Team']\nlicense = 'MIT' # private remark");
    let manifest = scene.content("shared/manifest.toml");
    scene.file("shared/manifest.toml", manifest.replace("'1'", &format!("'{version}'")));
    answer(scene, "pack shared --no-build", 0)
}

fn installed(scene: &Scene) -> Value {
    answer(scene, "list", 0)["plugins"][1].clone()
}

#[track_caller]
fn refused(scene: &Scene, words: &str, code: &str, cause: &str) {
    let before = installed(scene);
    let error = answer(scene, words, 1);
    assert_eq!(error["code"], code, "{error}");
    assert_has(error["message"].as_str().unwrap(), cause);
    assert_eq!(installed(scene), before);
}

#[test]
fn an_update_needs_consent_only_from_another_source_or_to_a_lower_version() {
    let scene = Scene::new();
    pack(&scene, "1.9", "version1");
    assert!(
        memchr::memmem::find(&fs::read(scene.workspace.join("shared.wasm")).unwrap(), b"remark")
            .is_none()
    );
    assert_has(&succeeds(&scene, "add shared.wasm --yes"), r#"by "A Team", licence "MIT""#);
    pack(&scene, "1.10", "version2");
    succeeds(&scene, "update Shared");
    assert_eq!(offered(&scene.host(&[])), ["terminal", "version2"]);

    fails(&scene, "add shared", "ANOTHER SOURCE");
    pack(&scene, "1.9", "version3");
    fails(&scene, "update shared", "NOT A LATER VERSION: it replaces 1.10");
    assert_eq!(installed(&scene)["version"], "1.10");
    fails(&scene, "update terminal", "built in");
}

#[test]
fn an_update_that_would_reveal_a_secret_needs_consent() {
    let scene = Scene::new();
    let write = |settings| write_plugin(&scene, "shared", "version1", settings);
    write("settings.token = { type = 'string', secret = true }");
    succeeds(&scene, "add shared --yes");
    for settings in ["settings.token = { type = 'string' }", ""] {
        write(settings);
        fails(&scene, "update shared", "NO LONGER SECRET");
    }
}

#[test]
fn a_bad_file_changes_nothing() {
    let scene = Scene::new();
    let hash = pack(&scene, "1", "version1")["sha256"].take();
    succeeds(&scene, &format!("add shared.wasm --yes --sha256 sha256:{}", hash.as_str().unwrap()));
    assert_eq!(answer(&scene, "add shared.wasm", 0)["pinned"], true);
    pack(&scene, "2", "version2");
    refused(&scene, "update shared --yes", "wrong_hash", "is pinned to");
    fails(&scene, "add shared.wasm", "NOT THE PINNED CODE");

    let packed = fs::read(scene.workspace.join("shared.wasm")).unwrap();
    let format = memchr::memmem::rfind(&packed, b"format = 1").unwrap();
    let newer = [&packed[..format], b"format = 9", &packed[format + 10..]].concat();
    for (bytes, code, cause) in [
        (&packed[..packed.len() / 2], "plugin_failed", "cut off"),
        (b"<html>", "plugin_failed", "not a WebAssembly component"),
        (include_bytes!("../../frozen/plugin.wasm"), "plugin_failed", "plugin pack"),
        (&newer, "invalid_argument", "needs a newer termhost"),
    ] {
        scene.file("bad.wasm", bytes);
        refused(&scene, "add bad.wasm --yes", code, cause);
    }
    write_plugin(&scene, "shared", "version3", "termhost-version = '99.1'\nnovelty = true");
    refused(&scene, "add shared --yes", "invalid_argument", "needs termhost 99.1.0 or newer");
    call(&scene.host(&[]), "version1_list", json!({})).refused("not_granted", "terminals");
}

#[test]
fn a_repository_gives_the_one_packed_plugin_at_its_top() {
    let scene = Scene::new();
    let commit = "git add -A; git -c user.name=a -c user.email=a@example.com commit -qm next";
    let release =
        |more: &str| scene.user_runs(&format!("cp shared.wasm repo; cd repo; {more}; {commit}"));
    let source = format!("git+file://{}/repo", scene.workspace.display());
    scene.user_runs("git init -q repo");
    pack(&scene, "1", "version1");
    release("echo other > other.wasm");
    assert_eq!(answer(&scene, &format!("add {source} --yes"), 0)["source"], source);
    pack(&scene, "2", "version2");
    release("git tag first");
    assert_eq!(answer(&scene, "update shared", 0)["version"], "2");

    release("cp shared.wasm twin.wasm");
    refused(&scene, "update shared", "fetch_failed", "shared.wasm and twin.wasm");
    release("rm shared.wasm twin.wasm");
    refused(&scene, "update shared", "fetch_failed", "no packed plugin");
    refused(&scene, &format!("add {source}#absent --yes"), "fetch_failed", "absent");
    refused(&scene, "add git+--upload-pack=./absent --yes", "fetch_failed", "git says");
    assert_eq!(answer(&scene, &format!("add {source}#first --yes"), 0)["version"], "1");
}

#[test]
fn a_download_that_is_cut_off_or_endless_changes_nothing() {
    let scene = Scene::new();
    pack(&scene, "1", "version1");
    let packed = fs::read(scene.workspace.join("shared.wasm")).unwrap();
    let address = serve(move |request, mut stream| {
        let whole = format!("200 OK\r\ncontent-length: {}", packed.len());
        let (head, body, times) = match request.split(' ').nth(1).unwrap() {
            "/whole" => (&*whole, &packed[..], 1),
            "/cut" => (&*whole, &packed[..1000], 1),
            "/endless" => ("200 OK", &packed[..], usize::MAX),
            "/moved" => ("302 Found\r\nlocation: /whole", &[][..], 0),
            _ => ("404 Not Found", &[][..], 0),
        };
        write!(stream, "HTTP/1.1 {head}\r\nconnection: close\r\n\r\n").unwrap();
        // The client hangs up on an endless body.
        let _ = (0..times).try_for_each(|_| stream.write_all(body));
    });
    succeeds(&scene, &format!("add http://{address}/moved --yes"));
    for (path, cause) in [("cut", "cut off"), ("endless", "over 64 MiB"), ("absent", "404")] {
        refused(&scene, &format!("add http://{address}/{path} --yes"), "fetch_failed", cause);
    }
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for source in [format!("https://{closed}/a.wasm"), format!("oci://{closed}/a:1")] {
        refused(&scene, &format!("add {source} --yes"), "fetch_failed", "refused");
    }
}

#[test]
fn a_registry_that_answers_without_end_or_with_a_page_is_refused_briefly() {
    let scene = Scene::new();
    let address = serve(|request, mut stream| {
        let (status, times) = match request.split(' ').nth(1).unwrap() {
            "/v2/a/manifests/endless" => ("200 OK", usize::MAX),
            "/v2/a/manifests/endless-error" => ("500 Broken", usize::MAX),
            "/v2/a/manifests/page" => ("500 Broken", 1),
            _ => ("200 OK", 0),
        };
        write!(stream, "HTTP/1.1 {status}\r\nconnection: close\r\n\r\n").unwrap();
        let page = "<p>Sorry</p>\n".repeat(100_000);
        let _ = (0..times).try_for_each(|_| stream.write_all(page.as_bytes()));
    });
    let add = |tag: &str| format!("add oci://{address}/a:{tag} --yes");
    refused(&scene, &add("endless"), "fetch_failed", "over 256 MiB");
    refused(&scene, &add("endless-error"), "fetch_failed", "over 256 MiB");
    let error = answer(&scene, &add("page"), 1)["message"].to_string();
    assert!(error.contains("code: 500") && error.len() < 1000, "{error}");
}

#[test]
fn a_registry_takes_a_login_and_gives_back_what_was_published() {
    needs!("docker-registry");
    let scene = Scene::new();
    let registry = Registry::start(&scene, PASSWORDS, "");
    let source = format!("oci://{}/team/shared", registry.address);
    let hash = pack(&scene, "1", "version1")["sha256"].take();
    refused(&scene, &format!("publish shared.wasm {source}"), "publish_failed", "wants a login");
    let publish = format!(
        "TERMHOST_REGISTRY_PASSWORD=sesame termhost plugin publish shared.wasm {source} --username author --json"
    );
    let published: Value = serde_json::from_str(&scene.user_runs(&publish)).unwrap();
    refused(&scene, &format!("add {source} --yes"), "fetch_failed", "wants a login");

    save_login(&scene, &registry.address);
    assert_eq!(answer(&scene, &format!("add {source} --yes"), 0)["sha256"], hash);
    let newer = pack(&scene, "2", "version2")["sha256"].take();
    succeeds(&scene, &format!("publish shared.wasm {source}"));
    let pinned = format!("add {source}@{} --yes", published["output"]["digest"].as_str().unwrap());
    assert_eq!(answer(&scene, "update shared", 0)["version"], "2");
    assert_eq!(answer(&scene, &pinned, 0)["version"], "1");
    refused(&scene, &format!("add {source}:absent --yes"), "fetch_failed", "manifest unknown");

    let stored = scene.user_runs("grep -rh '\"layerDigests\"\\|\"schemaVersion\"' blobs");
    for part in [
        "application/vnd.wasm.config.v0+json",
        "application/wasm",
        "wasip2",
        "termhost:plugin/tools",
    ] {
        assert_has(&stored, part);
    }
    let blob = format!("blobs/docker/registry/v2/blobs/sha256/*/{}/data", newer.as_str().unwrap());
    scene.user_runs(&format!("sed -i s/version2/tampered/ {blob}"));
    refused(&scene, &format!("add {source} --yes"), "fetch_failed", "damaged");
}

/// Hosted registries work this way.
#[test]
fn a_credential_helpers_login_is_exchanged_for_a_token() {
    needs!("docker-registry", "openssl");
    let scene = Scene::new();
    scene.user_runs("openssl req -x509 -nodes -keyout key.pem -out cert.pem -subj /CN=issuer");
    let [reader, author] = [&["pull"][..], &["pull", "push"]].map(|it| token(&scene, it));
    let issuer = serve(move |request, mut stream| {
        let token = if request.contains(BASIC_LOGIN) { &author } else { &reader };
        let body = json!({ "token": token });
        write!(stream, "HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n{body}").unwrap();
    });
    let auth = format!(
        "token: {{realm: 'http://{issuer}', service: test, issuer: test, rootcertbundle: cert.pem}}"
    );
    let registry = Registry::start(&scene, &auth, "");
    let source = format!("oci://{}/shared:1", registry.address);
    let hash = pack(&scene, "1", "version1")["sha256"].take();
    refused(&scene, &format!("publish shared.wasm {source}"), "publish_failed", "wants a login");

    scene.file("config.json", json!({ "credsStore": "test" }).to_string());
    let login = json!({ "Username": "author", "Secret": "sesame" });
    scene.file("docker-credential-test", format!("#!/bin/sh\ncat >/dev/null; echo '{login}'"));
    scene.user_runs(&format!(
        "chmod +x docker-credential-test
         PATH=$PWD:$PATH DOCKER_CONFIG=$PWD termhost plugin publish shared.wasm {source}"
    ));
    assert_eq!(answer(&scene, &format!("add {source} --yes"), 0)["sha256"], hash);
}

/// A JWT for the repository `shared`, signed with `key.pem`.
fn token(scene: &Scene, actions: &[&str]) -> String {
    let certificate = scene.user_runs("openssl x509 -in cert.pem -outform der | base64 -w0");
    let header = json!({ "alg": "RS256", "x5c": [certificate.trim()] });
    let access = json!([{ "type": "repository", "name": "shared", "actions": actions }]);
    let claims = json!({ "iss": "test", "aud": "test", "exp": u32::MAX, "access": access });
    scene.user_runs(&format!(
        "encode() {{ basenc --base64url -w0 | tr -d =; }}
         signed=$(printf %s '{header}' | encode).$(printf %s '{claims}' | encode)
         printf %s $signed.$(printf %s $signed | openssl dgst -sha256 -sign key.pem | encode)"
    ))
}

#[test]
fn downloads_go_through_the_users_proxy_and_trust_the_users_certificates() {
    needs!("docker-registry", "openssl");
    let scene = Scene::new();
    scene.user_runs(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem \
         -out cert.pem -subj /CN=plugins.test -addext subjectAltName=DNS:plugins.test \
         -addext basicConstraints=critical,CA:FALSE",
    );
    let registry =
        Registry::start(&scene, PASSWORDS, ", tls: {certificate: cert.pem, key: key.pem}");
    let behind = registry.address.clone();
    // Only the proxy knows this name.
    let proxy = serve(move |request, mut client| {
        assert!(request.starts_with("CONNECT plugins.test:443 "), "{request}");
        let mut server = TcpStream::connect(&behind).unwrap();
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
        let (mut from, mut to) = (client.try_clone().unwrap(), server.try_clone().unwrap());
        thread::spawn(move || io::copy(&mut from, &mut to));
        let _ = io::copy(&mut server, &mut client);
    });
    save_login(&scene, "plugins.test");
    let hash = pack(&scene, "1", "version1")["sha256"].take();
    let blob = format!("plugins.test/v2/shared/blobs/sha256:{}", hash.as_str().unwrap());
    let printed = scene.user_runs(&format!(
        "export HTTPS_PROXY=http://{proxy}
         termhost plugin publish shared.wasm oci://plugins.test/shared:1 2>&1 || true
         export SSL_CERT_FILE=cert.pem
         termhost plugin publish shared.wasm oci://plugins.test/shared:1
         termhost plugin add oci://plugins.test/shared:1 --yes
         termhost plugin add https://author:sesame@{blob} --yes
         termhost plugin update shared; termhost plugin list"
    ));
    assert_has(&printed, "invalid peer certificate");
    assert_has(&printed, &format!("source: https://{blob}"));
    assert!(!printed.contains("sesame"), "{printed}");
}

/// As `docker login` does.
fn save_login(scene: &Scene, registry: &str) {
    let config = json!({ "auths": { registry: { "auth": BASIC_LOGIN } } });
    scene.file(scene.folder(scene.outside.join(".docker")).join("config.json"), config.to_string());
}

/// Gives `answer` each connection, after the head of its request. Returns the address.
fn serve(answer: impl Fn(&str, TcpStream) + Clone + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for stream in listener.incoming().map(Result::unwrap) {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let (head, answer) =
                (String::from_iter(lines.take_while(|it| !it.is_empty())), answer.clone());
            thread::spawn(move || answer(&head, stream));
        }
    });
    address
}

/// The reference registry, with its data in the workspace's `blobs`.
struct Registry {
    address: String,
    process: Child,
}

impl Registry {
    fn start(scene: &Scene, auth: &str, tls: &str) -> Self {
        scene.file("htpasswd", LOGIN);
        let config = format!(
            "version: 0.1\nstorage: {{filesystem: {{rootdirectory: blobs}}}}\n\
             auth: {{{auth}}}\nhttp: {{addr: '127.0.0.1:0'{tls}}}"
        );
        let mut command = Command::new("docker-registry");
        command.arg("serve").arg(scene.file("registry.yml", config)).current_dir(&scene.workspace);
        let mut process = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let (log, (found, address)) =
            (BufReader::new(process.stderr.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            for line in log.lines().map_while(Result::ok) {
                let address =
                    line.split_once("listening on ").and_then(|it| it.1.split([',', '"']).next());
                address.into_iter().for_each(|it| found.send(it.to_owned()).unwrap());
            }
        });
        let mut registry = Self { address: String::new(), process };
        registry.address = address.recv_timeout(DEADLINE).unwrap();
        registry
    }
}

impl Drop for Registry {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}
