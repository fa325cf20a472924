//! Plugins that are built with the real compilers.
//!
//! `cargo xtask test authoring` gives a PATH that has them in `TERMHOST_PLUGIN_PATH`. Compiling a
//! Python or JavaScript guest is slow, so each is made once and asked many things.

use std::path::Path;
use std::{env, fs};

use super::Author;

#[test]
fn a_rust_plugin_works_even_inside_another_workspace() {
    let Some(author) = Author::with("cargo") else { return };
    author.scene.file("Cargo.toml", "[workspace]\nmembers = []\n");
    author.succeeds("new my-demo --lang rust", "my_demo_run");
    author.succeeds("test my-demo", "ok      tests/run.toml");

    let debugger =
        "[[call]]\ntool = 'my_demo_run'\narguments.command = 'gdb -q'\ncontains = 'state: input'";
    author.scene.file("my-demo/tests/debugger.toml", debugger);
    author.succeeds("test my-demo --no-build", "ok      tests/debugger.toml");
    check_pack(&author, "my-demo", &env::home_dir().unwrap());

    let component = || fs::read(author.scene.workspace.join("my-demo/plugin.wasm")).unwrap();
    let built = component();
    author.append("my-demo/src/lib.rs", "const BROKEN: u8 = \"\";");
    author.fails("add my-demo --yes", 1, "stale_build");
    author.fails("build my-demo", 1, "mismatched types");
    assert!(component() == built, "a failed build changed the component");
}

#[test]
fn a_python_plugin_reaches_every_interface() {
    let calls = "[[call]]\ntool = 'ordinary'\ncontains = 'café xn--bcher-kva 1010.0'";
    let Some(author) = check_sdk("componentize-py", "py", "import tour", "strptime(\"never", calls)
    else {
        return;
    };
    author.append("demo/plugin.py", "def late():\n    import absent");
    author.fails("build demo", 1, "cannot import absent");
}

#[test]
fn a_javascript_plugin_reaches_every_interface() {
    let calls = "[[call]]\ntool = 'mistake'\narguments.kind = 'key'\nerror = 'plugin_failed'\n\
                 contains = 'no option `timeout`'";
    check_sdk("jco", "js", "export * from './tour.js'", "'echo hi'", calls);
}

/// `fault` is on the line at which the tool `mistake` fails, and `calls` are the language's own.
fn check_sdk(
    compiler: &str,
    extension: &str,
    import: &str,
    fault: &str,
    calls: &str,
) -> Option<Author> {
    let author = Author::with(compiler)?;
    author.succeeds(&format!("new demo --lang {extension}"), "demo_run");
    author.append(&format!("demo/plugin.{extension}"), import);
    author.copy(&format!("tests/e2e/authoring/tour.{extension}"), "demo");
    author.copy("tests/e2e/authoring/typed.toml", "demo/tests");
    author.set_up_tour("demo");
    let tour = author.scene.content(format!("demo/tour.{extension}"));
    let line = 1 + tour.lines().position(|line| line.contains(fault)).unwrap();
    let mistake = |kind, part| {
        format!(
            "[[call]]\ntool = 'mistake'\narguments.kind = '{kind}'\nerror = 'plugin_failed'\ncontains = '{part}'\n"
        )
    };
    let place = format!("Error at tour.{extension}:{line}:");
    let mistakes = mistake("other", &*place) + &mistake("setting", "did you mean `greeting`?");
    author.scene.file("demo/tests/mistakes.toml", mistakes + calls);
    let report = "| about to fail\nok      tests/mistakes.toml\nok      tests/run.toml\nok      tests/tour.toml\nok      tests/typed.toml";
    author.succeeds("test demo", report);
    author.succeeds("add demo --yes", "careful");
    crate::asking::check_careful_tool(&author.scene, author.scene.outside.to_str().unwrap());
    // The interpreters name the folders in which their makers built them, such as root's.
    check_pack(&author, "demo", &env::home_dir().unwrap().join(".local"));
    Some(author)
}

fn check_pack(author: &Author, name: &str, private: &Path) {
    author.succeeds(&format!("pack {name} --no-build -o {name}.wasm"), "Packed");
    let packed = fs::read(author.scene.workspace.join(name).with_extension("wasm")).unwrap();
    for folder in [&author.scene.workspace, private] {
        let found = memchr::memmem::find(&packed, folder.to_str().unwrap().as_bytes());
        assert_eq!(found, None, "{folder:?}");
    }
}

#[test]
fn the_examples_pass_their_tests() {
    for (name, compiler) in [("history", "componentize-py"), ("tickets", "jco")] {
        let Some(author) = Author::with(compiler) else { return };
        author.copy(&format!("examples/{name}"), ".");
        author.succeeds(&format!("test {name}"), "ok      tests/");
    }
}
