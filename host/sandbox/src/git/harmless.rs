//! The Git settings that are known to name no program. A terminal can set no others for the user.

/// Each is a section, with `.*` if it has a subsection, and its keys.
const HARMLESS: &[(&str, &str)] = &[
    ("advice", "*"),
    ("author", "*"),
    ("branch", "*"),
    ("branch.*", "remote pushremote merge rebase description gh-merge-base vscode-merge-base"),
    ("checkout", "*"),
    ("color", "*"),
    ("color.*", "*"),
    ("commit", "gpgsign verbose cleanup status"),
    ("committer", "*"),
    (
        "core",
        "abbrev autocrlf bare commentchar compression eol filemode ignorecase logallrefupdates \
         longpaths precomposeunicode quotepath repositoryformatversion safecrlf sparsecheckout \
         sparsecheckoutcone symlinks untrackedcache whitespace",
    ),
    ("diff", "algorithm colormoved mnemonicprefix noprefix renamelimit renames submodule"),
    ("extensions", "objectformat partialclone refstorage relativeworktrees worktreeconfig"),
    ("fetch", "parallel prune prunetags recursesubmodules"),
    ("gc", "auto autodetach"),
    ("gpg", "format"),
    ("http", "postbuffer version"),
    ("index", "sparse version"),
    ("init", "defaultbranch"),
    ("lfs", "repositoryformatversion"),
    ("lfs.*", "access locksverify"),
    ("log", "date decorate follow"),
    ("maintenance", "auto"),
    ("merge", "conflictstyle ff renamelimit renames"),
    ("pull", "ff rebase"),
    ("push", "autosetupremote default followtags recursesubmodules"),
    ("rebase", "autosquash autostash updaterefs"),
    ("remote", "pushdefault"),
    (
        "remote.*",
        "url pushurl fetch push tagopt prune mirror promisor partialclonefilter gh-resolved",
    ),
    ("rerere", "*"),
    ("status", "*"),
    ("submodule", "active recurse"),
    ("submodule.*", "url active branch ignore shallow"),
    ("tag", "gpgsign sort"),
    ("user", "*"),
];

/// `key` is as Git lists it, with its section and name in small letters.
pub(super) fn is_harmless(key: &str, values: &[String]) -> bool {
    let Some((path, name)) = key.rsplit_once('.') else { return false };
    let section = path.split_once('.').map_or_else(|| path.to_owned(), |(it, _)| format!("{it}.*"));
    let has_name = |names: &str| names.split(' ').any(|it| it == "*" || it == name);
    let is_address = ["url", "pushurl", "remote", "pushremote", "pushdefault"].contains(&name);
    HARMLESS.iter().any(|&(known, names)| known == section && has_name(names))
        && !(is_address && values.iter().any(|it| names_helper(it)))
}

/// `ext::sh -c …` is a command, and a leading dash would be an option of ssh's.
fn names_helper(address: &str) -> bool {
    address.starts_with('-')
        || address.split_once("::").is_some_and(|(it, _)| !it.contains(['/', '[']))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_names_no_program_is_harmless() {
        for (key, value, expected) in [
            ("user.name", "Fig", true),
            ("branch.v1.2.merge", "refs/heads/v1.2", true),
            ("remote.origin.url", "ssh://[::1]/repository", true),
            ("remote.origin.url", "ext::sh -c true", false),
            ("remote.origin.uploadpack", "true", false),
            ("submodule.lib.update", "!true", false),
            ("core.fsmonitor", "true", false),
            ("include.path", "more", false),
            ("alias.st", "status", false),
            ("diff.user.textconv", "true", false),
        ] {
            assert_eq!(super::is_harmless(key, &[value.into()]), expected, "{key} {value}");
        }
    }
}
