//! `termhost plugin new`, `build` and `test`.

mod compiled;

use std::ffi::OsString;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;
use std::rc::Rc;
use std::{env, fs, thread};

use crate::support::*;

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn a_plugin_built_for_the_first_interface_still_works() {
    let author = Author::new();
    author.copy("tests/frozen/plugin.wasm", "frozen");
    author.set_up_tour("frozen");
    author.succeeds("test frozen --no-build", "ok      tests/tour.toml");
}

#[test]
fn a_failed_test_is_shown_and_leaves_nothing_to_the_next() {
    let author = Author::new();
    author.copy("tests/frozen/plugin.wasm", "frozen");
    author.set_up_tour("frozen");
    let tour = author.scene.content("frozen/tests/tour.toml");
    author
        .scene
        .file("frozen/tests/a.toml", tour.replace("\"xx\"", "\"wrong\"").replace('\n', "\r\n"));
    let report = author.fails("test frozen --no-build", 1, "1 of 2 tests failed");
    for part in ["tests/a.toml: the call of tour on line 17", "\"wrong\"", "ok      tests/tour"] {
        assert!(report.contains(part), "no {part:?} in {report}");
    }
}

#[test]
fn a_test_scripts_the_servers_and_the_variables() {
    let author = Author::new();
    author.copy("tests/frozen", ".");
    let call = "variables.TOUR = 'scripted'\n[[call]]\ntool = 'tour'\n\
                arguments.serverUrl = 'http://127.0.0.1:8080/a'\n\
                fields = { variable = 'scripted', http = [418, 'tea'] }\n";
    let exchange = "[[call.http]]\nurl = 'http://127.0.0.1:8080/a'\nsends = ['x-tour: 1', 'ping']\n\
                    status = 418\nbody = 'tea'\n";
    for (script, code, saying) in [
        (exchange.to_owned(), 0, "ok"),
        (exchange.replace("/a", "/b"), 1, "8080/b, not POST http://127.0.0.1:8080/a"),
        (exchange.replace("ping", "pong"), 1, "a request that sends \"pong\""),
        (exchange.repeat(2), 1, "expected: a request for"),
        (format!("answers = [true]\n{exchange}"), 1, "a question for each"),
    ] {
        author.scene.file("frozen/tests/tour.toml", format!("{call}{script}"));
        author.fails("test frozen --no-build", code, saying);
    }
}

#[test]
fn a_misspelt_keyword_is_named() {
    let author = Author::new();
    author.copy("tests/frozen", ".");
    let mut component = include_bytes!("../frozen/plugin.wasm").to_vec();
    for start in Vec::from_iter(memchr::memmem::find_iter(&component, "required")) {
        component[start..][..8].copy_from_slice(b"requried");
    }
    author.scene.file("frozen/plugin.wasm", component);
    let mistake = "of tour: unknown keyword `requried`; did you mean `required`?";
    for (words, code) in
        [("test frozen --no-build", 1), ("pack frozen --no-build", 1), ("add frozen -y", 0)]
    {
        author.fails(words, code, mistake);
    }
}

#[test]
fn watching_tests_again_after_each_edit() {
    let author = Author::new();
    author.copy("tests/frozen", ".");
    let script = "[[call]]\ntool = 'tour'\n";
    author.scene.file("frozen/tests/tour.toml", script);
    let person = author.scene.host(&["--mode", "danger-full-access"]).open(json!({}));
    let wait = json!({ "waitFor": "Waiting for a change", "timeoutMs": 55_000 });
    let watch =
        format!("{:?} plugin test frozen --no-build --watch", env!("CARGO_BIN_EXE_termhost"));
    person.send_with(&watch, wait.clone()).has("FAILED");
    author.scene.file("next.toml", format!("{script}error = 'invalid_argument'"));
    author.scene.user_runs("mv next.toml frozen/tests/tour.toml");
    person.read(wait).has("ok      tests/tour.toml");
    person.press(&["Ctrl-C"]).exits(0);
}

#[test]
fn a_missing_compiler_gets_the_command_that_installs_it() {
    let author = Author { path: "/nowhere".into(), ..Author::new() };
    for (language, command) in [
        ("rust", "rustup toolchain install"),
        ("python", "pipx install componentize-py"),
        ("js", "npm install --global @bytecodealliance/jco"),
    ] {
        author.succeeds(&format!("new {language} --lang {language}"), "Made");
        author.fails(&format!("build {language}"), 1, command);
    }
}

#[test]
fn mistakes_are_named_and_cost_no_file() {
    let author = Author::new();
    author.fails("new 2nd --lang rust", 2, "starts with a letter");
    author.fails("new terminal --lang rust", 2, "built-in");
    author.fails("new demo --lang go", 2, "rust, python, js");
    author.fails("build demo", 1, "termhost plugin new");

    author.succeeds("new nested/demo/ --lang Python", "demo_run");
    author.scene.file("nested/demo/plugin.py", "mine");
    author.fails("new nested/demo --lang python", 1, "already exists");
    assert_eq!(author.scene.content("nested/demo/plugin.py"), "mine");

    author.scene.file("nested/demo/plugin.js", "");
    author.fails("build nested/demo", 1, "both plugin.py and plugin.js");
    author.scene.file("nested/demo/tests/run.toml", "[[call]]\ntol = 'demo_run'");
    author.fails("test nested/demo", 1, "line 2: unknown key `tol`; did you mean `tool`?");
    author.scene.file("nested/demo/tests/run.toml", "settings.port = 1\n[[call]]\ntool = 't'");
    author.fails("test nested/demo", 1, "line 1: unknown setting `port`");

    let manifest = author.scene.content("nested/demo/manifest.toml");
    author.scene.file("nested/demo/manifest.toml", manifest.replace("plugin.wasm", "plugin.py"));
    author.fails("build nested/demo", 1, "must end in .wasm");
}

/// Someone who runs `termhost plugin` in a scene's workspace.
struct Author {
    scene: Rc<Scene>,
    path: OsString,
}

impl Author {
    fn new() -> Self {
        let path = env::var_os("TERMHOST_PLUGIN_PATH").or_else(|| env::var_os("PATH")).unwrap();
        Self { scene: Scene::new(), path }
    }

    /// An author who has `program`. Without it, the test is skipped.
    fn with(program: &str) -> Option<Self> {
        let author = Self::new();
        let installed = which::which_in(program, Some(&author.path), ".").is_ok();
        if installed && (program != "cargo" || author.has_wasm_target()) {
            return Some(author);
        }
        skip(&format!(
            "{program} is not set up for plugins; `cargo xtask test authoring` provides it"
        ));
        None
    }

    fn has_wasm_target(&self) -> bool {
        let mut rustc = Command::new("rustc");
        rustc.args(["--print", "target-libdir", "--target", "wasm32-unknown-unknown"]);
        let libraries = rustc.env("PATH", &self.path).output().unwrap().stdout;
        Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir()
    }

    #[track_caller]
    fn succeeds(&self, words: &str, saying: &str) {
        self.fails(words, 0, saying);
    }

    /// Returns all that the command printed.
    #[track_caller]
    fn fails(&self, words: &str, code: i32, saying: &str) -> String {
        // Compilers need the developer's own environment, to find their toolchains and registries.
        let mut command = Command::new(env!("CARGO_BIN_EXE_termhost"));
        command.arg("plugin").args(words.split(' ')).current_dir(&self.scene.workspace);
        command.env("PATH", &self.path).env("TERMHOST_HOME", &self.scene.outside);
        // Shared, so that the SDK's dependencies are built once.
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("plugins"));
        let output = command.env("TOUR", "set").output().unwrap();
        let printed =
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert_eq!(output.status.code(), Some(code), "plugin {words}:\n{printed}");
        assert!(printed.contains(saying), "plugin {words} did not say {saying:?}:\n{printed}");
        printed
    }

    /// Copies one of the repository's files or folders into `folder`.
    fn copy(&self, source: &str, folder: &str) {
        let folder = self.scene.workspace.join(folder);
        fs::create_dir_all(&folder).unwrap();
        let mut copy = Command::new("cp");
        copy.arg("-R").arg(Path::new(REPOSITORY).join(source)).arg(folder);
        assert!(copy.status().unwrap().success());
    }

    fn append(&self, path: &str, line: &str) {
        self.scene.file(path, format!("{}{line}\n", self.scene.content(path)));
    }

    /// Gives a plugin the frozen one's manifest and test, and a server for them to name.
    fn set_up_tour(&self, plugin: &str) {
        let server = serve_pong();
        fs::create_dir_all(self.scene.workspace.join(plugin).join("tests")).unwrap();
        for file in ["manifest.toml", "tests/tour.toml"] {
            let text = fs::read_to_string(format!("{REPOSITORY}/tests/frozen/{file}")).unwrap();
            self.scene.file(format!("{plugin}/{file}"), text.replace("127.0.0.1:8080", &server));
        }
    }
}

/// Answers the tour's request, and returns where.
pub fn serve_pong() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for mut stream in listener.incoming().map(Result::unwrap) {
            let (mut request, mut byte) = (Vec::new(), [0]);
            while !request.ends_with(b"ping") {
                stream.read_exact(&mut byte).unwrap();
                request.extend(byte);
            }
            let request = String::from_utf8(request).unwrap();
            assert!(request.starts_with("POST ") && request.contains("x-tour: 1"), "{request}");
            let answer =
                "HTTP/1.1 201 Created\r\ncontent-length: 4\r\nconnection: close\r\n\r\npong";
            stream.write_all(answer.as_bytes()).unwrap();
        }
    });
    address
}
