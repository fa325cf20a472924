//! A `SKILL.md`, as a part of the system prompt.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use termhost_os::text_file;

/// Reads the skill at `path`, which is its file or its folder.
pub fn read(path: &Path) -> Result<String> {
    let file = if path.is_dir() { path.join("SKILL.md") } else { path.to_owned() };
    let read = || {
        let file = dunce::canonicalize(&file)?;
        let text = text_file::normalise(&text_file::read(&file)?);
        render(&text, file.parent().unwrap_or(&file))
    };
    read().with_context(|| format!("cannot use the skill {}", file.display()))
}

/// The model is told the folder because a skill may refer to files beside it.
fn render(text: &str, folder: &Path) -> Result<String> {
    let (front_matter, body) = split(text.trim_start())?;
    let (about, body) = (name_and_description(front_matter), body.trim());
    ensure!(!body.is_empty(), "it has no instructions");
    Ok(format!("<skill>\n{about}folder: {}\n\n{body}\n</skill>", folder.display()))
}

/// The front matter, if there is any, and the body.
fn split(text: &str) -> Result<(&str, &str)> {
    let is_fence = |line: &str| line.trim_end() == "---";
    let Some((_, rest)) = text.split_once('\n').filter(|(first, _)| is_fence(first)) else {
        return Ok(("", text));
    };
    let length = rest.split_inclusive('\n').take_while(|line| !is_fence(line)).map(str::len).sum();
    let (front_matter, rest) = rest.split_at(length);
    Ok((front_matter, rest.strip_prefix("---").context("its front matter has no closing `---`")?))
}

/// The two entries that say when the skill applies. They stay YAML, which a model reads.
fn name_and_description(front_matter: &str) -> String {
    let mut is_wanted = false;
    let lines = front_matter.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let wanted = lines.filter(|line| {
        if !line.starts_with(char::is_whitespace) {
            let key = line.split(':').next().unwrap_or_default().trim_matches([' ', '"', '\'']);
            is_wanted = matches!(key, "name" | "description");
        }
        is_wanted
    });
    wanted.flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_name_and_description_are_kept_of_front_matter() {
        #[track_caller]
        fn check(text: &str, about: &str, body: &str) {
            let expected = format!("<skill>\n{about}folder: here\n\n{body}\n</skill>");
            assert_eq!(render(text, Path::new("here")).unwrap(), expected);
        }
        check("Pack light.\n", "", "Pack light.");
        check("---\n---\nPack light.", "", "Pack light.");
        check("\n--- \nname: a \nlicense: MIT\n--- \n\nb\n---\nc\n", "name: a\n", "b\n---\nc");
        check("---\nmetadata:\n  name: a\n---\nb", "", "b");
        check("---\ndescription: >\n  a\n\n  b\n# c\n---\nd", "description: >\n  a\n  b\n", "d");
    }
}
