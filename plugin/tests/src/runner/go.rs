//! Reads what `go test` prints.

use crate::failure::{Failure, Findings, place};

/// `module` is the name in go.mod, and the folder that holds that.
pub fn read(log: &str, (module, top): &(String, String)) -> Findings {
    let (mut failures, mut in_package) = (Vec::new(), Vec::<Failure>::new());
    let (mut passed, mut failed, mut in_panic) = (0, 0, false);
    for line in log.lines() {
        let (text, words) = (line.trim(), Vec::from_iter(line.split_whitespace().take(2)));
        if let ["---", "FAIL:"] = words[..] {
            let name = text.split(' ').nth(2).unwrap_or_default();
            // A test that fails only through its subtests has nothing of its own to say.
            in_package.pop_if(|outer| {
                outer.lines.is_empty() && name.starts_with(&format!("{}/", outer.name))
            });
            in_package.push(Failure::named(name));
        } else if let [verdict @ ("ok" | "FAIL"), package] = words[..] {
            *(if verdict == "ok" { &mut passed } else { &mut failed }) += 1;
            // A test's messages name its file alone.
            let folder = package.strip_prefix(module).unwrap_or_default();
            for file in in_package
                .iter_mut()
                .filter_map(|it| it.file.as_mut())
                .filter(|it| !it.contains('/'))
            {
                *file = format!("{top}{folder}/{file}");
            }
            failures.append(&mut in_package);
            in_panic = false;
        } else if line.starts_with("panic: ") && !in_panic {
            if in_package.is_empty() {
                in_package.push(Failure::named("panic"));
            }
            in_package.last_mut().into_iter().for_each(|it| it.say(line));
            in_panic = true;
        } else if let Some(failure) =
            in_package.last_mut().filter(|_| in_panic || line.starts_with(' '))
        {
            let is_own = !in_panic || text.starts_with(top);
            let rest = (failure.file.is_none() && is_own).then(|| failure.place_at(text)).flatten();
            if !in_panic {
                failure.say(rest.unwrap_or(text));
            }
        } else if place(line).is_some_and(|(file, ..)| file.ends_with(".go")) {
            let mut failure = Failure::named("does not compile");
            let message = failure.place_at(line).unwrap_or(line);
            failure.say(message);
            failures.push(failure);
        }
    }
    failures.append(&mut in_package);
    let totals = format!("{passed} packages passed, {failed} failed");
    Findings { failures, totals: if passed + failed > 0 { totals } else { String::new() } }
}
