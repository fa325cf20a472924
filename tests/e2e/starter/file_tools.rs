//! The file tools, as a model sees them.

use std::fs;
use std::os::unix::fs::symlink;

use super::succeeds;
use crate::support::model::{Answer, Model, Request};
use crate::support::*;

#[test]
fn reading_says_what_it_found_or_what_to_try() {
    let scene = Scene::new();
    scene.folder("hollow");
    scene.file("empty", "");
    scene.file("two\nlines", "x");
    scene.file("latin", b"caf\xe9\n");
    scene.file("picture", b"\x89PNG\0\0");
    symlink("latin", scene.workspace.join("near")).unwrap();
    symlink(scene.file(scene.outside.join("secret"), "x"), scene.workspace.join("far")).unwrap();
    let listing = "empty (0 bytes)\nfar (link)\nhollow/\nlatin (5 bytes)\nnear (link)\n\
                   picture (6 bytes)\n\"two\\nlines\" (1 byte)\n";
    let read = |path: &str| ("file_read", json!({ "path": path }));
    let list = |path: &str| ("file_list", json!({ "path": path }));
    check(
        &scene,
        &[
            (list(""), listing),
            (list("hollow/"), "[the folder is empty]"),
            (list("latin"), "is a file; use file_read"),
            (list(".."), "not_granted"),
            (("file_list", json!({ "offset": 7 })), "offset must be less than 7"),
            (read("empty"), "[the file is empty]"),
            (read("near"), "caf?\n[? stands for bytes that are not UTF-8]"),
            (read(&format!("{}/latin", scene.workspace.display())), "caf?"),
            (read("picture"), "not_text: \"picture\" is a binary file of 6 bytes"),
            (read("hollow"), "is a folder; file_list shows"),
            (read("absent"), "not_found: there is no \"absent\"; file_list shows"),
            (read("far"), "not_granted"),
            (("file_read", json!({ "path": "latin", "offset": 5 })), "offset must be less than 5"),
        ],
    );
}

#[test]
fn pages_fit_the_budget_in_bytes_and_in_lines() {
    let scene = Scene::new();
    scene.file("tall", "a\n".repeat(2000));
    scene.file("wide", format!("{}\n", "b".repeat(99)).repeat(400));
    let read = |path: &str| ("file_read", json!({ "path": path }));
    check(
        &scene,
        &[
            (read("tall"), &format!("{}[1004 more bytes;", "a\n".repeat(1498))),
            (read("wide"), "b\n[10200 more bytes; continue with offset 29800]"),
        ],
    );
}

#[test]
fn pages_fit_the_cap_and_add_up_to_the_whole() {
    let scene = Scene::new();
    let content = format!("{}{}end", "a short line\n".repeat(30), "€é".repeat(200));
    scene.file("long", &content);
    let folder = scene.folder("many");
    let names = Vec::from_iter((10..50).map(|number| format!("file-{number}")));
    names.iter().for_each(|name| _ = scene.file(folder.join(name), ""));

    let pages = pages_of(&scene, "file_read", "long");
    // A note takes a line of its own, even where a page ends within a line.
    let unbroken = pages.iter().map(|page| match page.ends_with("line\n") {
        true => page,
        false => page.trim_end_matches('\n'),
    });
    assert_eq!(String::from_iter(unbroken), content);
    let listing = String::from_iter(names.iter().map(|name| format!("{name} (0 bytes)\n")));
    assert_eq!(pages_of(&scene, "file_list", "many").concat(), listing);
}

#[test]
fn searching_shows_where_to_read_and_what_it_left_out() {
    let scene = Scene::new();
    for folder in ["trips", "odd", "odd/.git", "huge", "flood", "vast"] {
        scene.folder(folder);
    }
    scene.file("trips/rome.md", "Rome\r\nThe CAFÉ (a.*)\r\n");
    scene.file("odd/binary", "café\0");
    scene.file("odd/.git/log", "café");
    scene.file("wide", format!("{}needle{}", "é".repeat(500), "x".repeat(500)));
    scene.file("flood/lines", "again\n".repeat(9999));
    for (path, mebibytes) in [("huge/file", 17), ("vast/first", 16), ("vast/second", 1)] {
        fs::File::create(scene.workspace.join(path)).unwrap().set_len(mebibytes << 20).unwrap();
    }
    symlink(".", scene.workspace.join("odd/loop")).unwrap();
    symlink(scene.file(scene.outside.join("secret"), "café"), scene.workspace.join("odd/far"))
        .unwrap();
    let search = |text: &str, path: &str| ("file_search", json!({ "text": text, "path": path }));
    check(
        &scene,
        &[
            (search("café", "."), "trips/rome.md:2 (offset 6): The CAFÉ (a.*)\n[stopped early"),
            (search("café", "huge"), "[no matches]\n[skipped 1 "),
            (search("(a.*", "trips/"), "trips/rome.md:2"),
            (search("r.me", "trips"), "[no matches]"),
            (search("café", "odd"), "[no matches]"),
            (search("café", "odd/.git"), "odd/.git/log:1"),
            (search("needle", "wide"), &format!("(offset 950): {}needle", "é".repeat(25))),
            (search("again", "flood"), "again\n[stopped early;"),
            (search("a\nb", "."), "a single line"),
            (search("café", "odd/far"), "not_granted"),
        ],
    );
}

#[test]
fn a_change_is_exact_or_is_not_made() {
    let scene = Scene::new();
    scene.file("dos", "one\r\ntwo\r\n");
    scene.file("latin", b"caf\xe9");
    let target = scene.outside.join("new");
    symlink(&target, scene.workspace.join("dangling")).unwrap();
    let write = |path: &str, text: &str| ("file_write", json!({ "path": path, "content": text }));
    let edit = |path: &str, old: &str, new: &str| {
        ("file_edit", json!({ "path": path, "oldText": old, "newText": new }))
    };
    check(
        &scene,
        &[
            (write("a/b/c", ""), "[created \"a/b/c\", now 0 bytes]"),
            (write("a/b/c", "x\ny\nx\n"), "[replaced \"a/b/c\", now 6 bytes]"),
            (write("a", "x"), "is a folder"),
            (write("new/", "x"), "must end in a file's name"),
            (write(target.to_str().unwrap(), "x"), "not_granted"),
            (write("dangling", "x"), "not a regular file"),
            (edit("a/b/c", "x", "z"), "first at line 1 and last at line 3"),
            (edit("a/b/c", "Y", "z"), "not in the file"),
            (edit("a/b/c", "", "z"), "oldText must have at least 1"),
            (edit("a/b/c", "y\n", ""), "[edited \"a/b/c\" at line 2]"),
            (edit("dos", "one\ntwo", "1\n2"), "[edited"),
            (edit("latin", "caf", "x"), "not_text"),
            (edit("absent", "x", "y"), "not_found"),
        ],
    );
    assert_eq!(scene.content("a/b/c"), "x\nx\n");
    assert_eq!(scene.content("dos"), "1\r\n2\r\n");
    assert!(!target.exists() && !scene.exists("new") && !scene.exists("absent"));

    let model = Model::calling(&[write("dos", "lost")]);
    assert!(run(&scene, &model, &["--mode", "read-only"]).last().contains("read-only"));
    assert_eq!(scene.content("dos"), "1\r\n2\r\n");
}

#[test]
fn only_an_agent_file_gets_them_and_no_installed_plugin_stands_in() {
    let scene = Scene::new();
    let offered = scene.host(&[]).request("tools/list", json!({}));
    assert!(!offered.to_string().contains("file_read"), "{offered}");
    assert!(!succeeds(scene.command().args(["plugin", "list"])).contains("files"));

    // The same names, but with no grant, so a call that reached it would fail.
    scene.folder("rival");
    scene.file("rival/files.wasm", include_bytes!("../../../plugin/files/files.wasm"));
    let manifest = "format = 1\nname = 'files'\nversion = '1'\ncomponent = 'files.wasm'";
    scene.file("rival/manifest.toml", manifest);
    succeeds(scene.command().args(["plugin", "add", "rival", "--yes"]));
    check(&scene, &[(("file_read", json!({ "path": "rival/manifest.toml" })), manifest)]);
}

/// Makes each call, and expects its result to hold the text beside it.
#[track_caller]
fn check(scene: &Scene, cases: &[((&str, Value), &str)]) {
    let calls = Vec::from_iter(cases.iter().map(|(call, _)| call.clone()));
    let request = run(scene, &Model::calling(&calls), &[]);
    let results = request.said_by("tool");
    assert_eq!(results.len(), cases.len());
    for ((call, expected), result) in cases.iter().zip(results) {
        assert!(result.contains(expected), "{call:?} gave {result:.500}, without {expected:?}");
    }
}

/// Follows a tool's offsets under the least cap, and returns the pages without their notes.
fn pages_of(scene: &Scene, tool: &'static str, path: &'static str) -> Vec<String> {
    let model = Model::with(move |request| {
        let offset = match request.said_by("tool").last() {
            None => Some("0"),
            Some(page) => page.split_once("continue with offset ").map(|(_, rest)| rest),
        };
        offset.map_or(Answer::text("done"), |offset| {
            Answer::call(tool, json!({ "path": path, "offset": offset.trim_end_matches(']') }))
        })
    });
    let request = run(scene, &model, &["--max-result-bytes", "256"]);
    let pages = request.said_by("tool");
    assert!(pages.len() > 2, "{pages:?}");
    pages.iter().map(|page| page.split('[').next().unwrap().to_owned()).collect()
}

/// Runs an agent whose writes need no person, and returns the last request to the model.
#[track_caller]
fn run(scene: &Scene, model: &Model, flags: &[&str]) -> Request {
    let agent = "format = 1\ninstructions = 'Keep notes.'\nfiles = true";
    let agent = scene.file(scene.outside.join("agent.toml"), agent);
    succeeds(model.chat(scene).arg("--agent").arg(agent).args(flags).arg("go"));
    model.requests().pop().unwrap()
}
