//! Plugins that are built with the real compilers.
//!
//! `cargo xtask test authoring` gives a PATH that has them in `TERMHOST_PLUGIN_PATH`. Compiling a
//! Python or JavaScript guest is slow, so each is made once and asked many things.

use std::fs;

use super::Author;
use crate::support::*;

#[test]
fn a_rust_plugin_works_even_inside_another_workspace() {
    let Some(author) = Author::with("cargo") else { return };
    author.scene.file("Cargo.toml", "[workspace]\nmembers = []\n");
    author.succeeds("new my-demo --lang rust", "my_demo_run");
    author.succeeds("test my-demo", "ok      tests/run.toml");

    let component = || fs::read(author.scene.workspace.join("my-demo/plugin.wasm")).unwrap();
    let built = component();
    author.append("my-demo/src/lib.rs", "const BROKEN: u8 = \"\";");
    author.fails("build my-demo", 1, "mismatched types");
    assert!(component() == built, "a failed build changed the component");
}

#[test]
fn a_python_plugin_reaches_every_interface() {
    check_sdk("componentize-py", "py", "import tour");
}

#[test]
fn a_javascript_plugin_reaches_every_interface() {
    check_sdk("jco", "js", "export * from './tour.js'");
}

fn check_sdk(compiler: &str, extension: &str, import: &str) {
    let Some(author) = Author::with(compiler) else { return };
    author.succeeds(&format!("new demo --lang {extension}"), "demo_run");
    author.append(&format!("demo/plugin.{extension}"), import);
    author.copy(&format!("tests/e2e/authoring/tour.{extension}"), "demo");
    author.copy("tests/e2e/authoring/typed.toml", "demo/tests");
    author.set_up_tour("demo");
    let report = "ok      tests/run.toml\nok      tests/tour.toml\nok      tests/typed.toml";
    author.succeeds("test demo", report);
    author.succeeds("add demo --yes", "careful");
    crate::asking::check_careful_tool(&author.scene, author.scene.outside.to_str().unwrap());
}

#[test]
fn the_dev_server_example_passes_its_tests() {
    needs!("python3");
    let Some(author) = Author::with("cargo") else { return };
    for part in ["Cargo.toml", "manifest.toml", "src", "tests"] {
        author.copy(&format!("examples/dev-server/{part}"), "example");
    }
    author.succeeds("test example", "ok      tests/serving.toml");
}

#[test]
fn the_test_runner_example_passes_its_tests() {
    let Some(author) = Author::with("pytest").and(Author::with("componentize-py")) else { return };
    for part in ["failures.py", "manifest.toml", "plugin.py", "tests"] {
        author.copy(&format!("examples/test-runner/{part}"), "example");
    }
    author.succeeds("test example", "ok      tests/runners.toml");
}
