//! What is said of an agent's file that cannot be used.

use super::{agent, assert_rejected};
use crate::support::Scene;

#[track_caller]
fn check(scene: &Scene, text: &str, cause: &str) {
    scene.file("a", text);
    assert_rejected(scene, "--agent a go", "", cause);
}

#[test]
fn the_file_must_be_an_agents() {
    let scene = Scene::new();
    assert_rejected(&scene, "--agent absent go", "", "absent: No such file");
    assert_rejected(&scene, "--agent . go", "", "it is not a file");
    check(&scene, "", "start the file with `format = 1`");
    check(&scene, "format = 2\nnew = 1", "line 1: format 2 needs a newer termhost");
    check(&scene, &format!("```toml\n{}```", agent("")), "the line is a Markdown fence");
    check(&scene, "format = 1", "the key `instructions` is missing");
    check(&scene, "format = 1\ninstructions = ' '", "line 2: `instructions` is empty");
}

#[test]
fn a_wrong_key_is_named_with_its_line() {
    let scene = Scene::new();
    for (keys, cause) in [
        ("tool = []", "line 3: unknown key `tool`; did you mean `tools`?"),
        ("tools = 3", "line 3: invalid type: integer `3`, expected a string or a list of strings"),
        ("files = 'maybe'", "line 3: invalid type"),
        ("tools = 'terminal_opne'", "terminal_opne"),
        ("confirm = 'terminal_opne'", "terminal_opne"),
        (
            "tools = 'terminal_list'\nconfirm = [\n'terminal_open']",
            "line 5: `confirm` is not within",
        ),
        // Ignored, this would leave the tool unguarded.
        ("[input]\nconfirm = 'terminal_send'", "line 4: unknown key `confirm` in this table"),
    ] {
        check(&scene, &agent(keys), cause);
    }
}

#[test]
fn skills_and_the_folder_must_be_usable() {
    let scene = Scene::new();
    scene.folder("bare");
    scene.file("open.md", "---\nname: open\n");
    scene.file("empty.md", "---\nname: empty\n---\n");
    scene.file("long.md", "x".repeat(256 << 10));
    for (keys, cause) in [
        ("folder = 'absent'", "absent as the agent's folder: No such file"),
        ("folder = 'open.md'", "it is a file"),
        ("skills = 'absent'", "line 3: cannot use the skill"),
        ("skills = 'bare'", "bare/SKILL.md: No such file"),
        ("skills = 'open.md'", "no closing `---`"),
        ("skills = 'empty.md'", "it has no instructions"),
        ("skills = 'long.md'", "over 256 KiB"),
    ] {
        check(&scene, &agent(keys), cause);
    }
}

#[test]
fn a_schema_is_refused_where_it_would_not_be_kept() {
    let scene = Scene::new();
    let many = String::from_iter((0..257).map(|n| format!("properties.p{n}.type = 'string'\n")));
    for (input, cause) in [
        ("type = 'string'", "line 3: [input] cannot be used: it must be one object"),
        ("properties.a = 'string'", "line 4: invalid type: string \"string\", expected a table"),
        ("properties.a.minimum = 1", "line 4: the property `a` needs a `type`"),
        ("properties.a.type = 'int'", "line 4: unknown type `int`; did you mean `integer`?"),
        ("properties.a.maximun = 1", "line 4: unknown key `maximun`; did you mean `maximum`?"),
        ("properties.a.uniqueItems = true", "line 4: unknown key `uniqueItems`"),
        ("properties.a = { type = 'string', pattern = '(' }", "line 4: the pattern cannot be used"),
        (r"properties.a = { type = 'string', pattern = '\w{999}' }", "the pattern cannot be used"),
        ("properties.a = { type = 'number', default = nan }", "line 4: JSON has no"),
        ("properties.a = { enum = ['x'], default = 'y' }", "line 4: the default does not fit"),
        ("properties.city.type = 'string'\nrequired = 'cty'", "did you mean `city`?"),
        (
            "properties = { a = { const = 1, x-main = true }, b = { const = 1, x-main = true } }",
            "only one",
        ),
        (&many, "over 256 properties"),
    ] {
        check(&scene, &agent(&format!("[input]\n{input}")), cause);
    }
}
