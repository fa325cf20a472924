//! Tools' caches and keyrings: the user's are seen, and never changed.

use super::*;

#[test]
fn what_a_terminal_caches_lasts_and_is_private_to_the_workspace() {
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        scene.user_runs(
            "mkdir -p ~/.cache/tool ~/.cargo/bin ~/project; echo users > ~/.cache/tool/model",
        );
        let (cache, cargo) = ("${XDG_CACHE_HOME:-$HOME/.cache}", "${CARGO_HOME:-$HOME/.cargo}");
        setup.with_terminal(&[], &[], |terminal| {
            terminal.check(
                &format!("echo own | tee {cache}/new > {cargo}/new; cat {cache}/tool/model"),
                "users",
            );
            terminal.run(&format!("echo spoilt > {cache}/tool/model"));
            for name in ["bin/program", "config.toml"] {
                check_denied(&terminal, &format!("echo x > {cargo}/{name}"));
            }
            // A second host, while the first still has its layers.
            setup.with_terminal(&[], &[], |other| other.check(&format!("touch {cache}/more"), ""));
        });
        setup
            .with_terminal(&[], &[], |terminal| terminal.check(&format!("cat {cache}/new"), "own"));
        setup.with_terminal(&["--workspace", "~/project"], &[], |terminal| {
            terminal.check(&format!("ls {cache}/new 2>/dev/null; cat {cache}/tool/model"), "users");
        });
        assert_eq!(scene.user_runs("cd; find .cache .cargo -type f | xargs cat"), "users");
    });
}

#[test]
fn a_granted_cache_is_the_users_own() {
    for_each_sandbox_and_user(|setup| {
        setup
            .scene
            .user_runs("mkdir -p ~/.cargo/bin ~/.npm; termhost allow write ~/.cargo/bin ~/.npm");
        setup.with_terminal(&[], &[], |terminal| {
            terminal
                .check("touch ${CARGO_HOME:-~/.cargo}/bin/new ${npm_config_cache:-~/.npm}/new", "");
        });
        setup.scene.user_runs("ls ~/.cargo/bin/new ~/.npm/new");
    });
}

#[test]
fn ssh_learns_hosts_privately_and_forgets_those_that_the_user_drops() {
    for_each_user("bwrap", |setup| {
        let scene = &setup.scene;
        scene.user_runs(
            "mkdir -p ~/.ssh/sockets; echo users > ~/.ssh/known_hosts; touch ~/.ssh/config",
        );
        setup.with_terminal(&[], &[], |terminal| {
            terminal.check(
                "echo learned >> ~/.ssh/known_hosts; mkfifo ~/.ssh/control ~/.ssh/sockets/control",
                "",
            );
            check_denied(&terminal, "echo x >> ~/.ssh/config");
            check_denied(&terminal, "echo x >> ~/.ssh/authorized_keys");
            assert_eq!(
                scene.user_runs("cd ~/.ssh; cat known_hosts; echo newer > known_hosts"),
                "users"
            );
            terminal.check("cat ~/.ssh/known_hosts", "newer\nlearned");
        });
    });
}

#[test]
fn ssh_takes_included_settings_of_roots() {
    needs!("ssh");
    for_each_user("bwrap", |setup| {
        let scene = &setup.scene;
        std::fs::write(scene.outside.join("roots.conf"), "Port 2022\n").unwrap();
        scene.user_runs("printf 'Host box\\nInclude %s\\n' ~/roots.conf > settings");
        setup.with_terminal(&[], &[], |terminal| {
            terminal.check(
                "for host in box other; do ssh -GF settings $host 2>&1 | grep '^port'; done",
                "port 2022\nport 22",
            );
        });
    });
}

#[test]
fn a_commit_is_signed_through_the_users_gpg_agent() {
    needs!("git", "gpg", "gpgconf");
    for_each_sandbox_and_user(|setup| {
        let scene = &setup.scene;
        scene.user_runs("git init -q; gpg -q --batch --passphrase '' --quick-gen-key 'Fig <fig@example.invalid>' ed25519; gpg -q --check-trustdb");
        let signing = std::panic::AssertUnwindSafe(|| {
            setup.with_terminal(&[], &[], |terminal| {
                terminal.check("git commit -qS --allow-empty -m one; git log --format=%G?", "G");
                terminal.run("cat ~/.gnupg/private-keys-v1.d/*").exits(1);
            });
        });
        let outcome = std::panic::catch_unwind(signing);
        scene.user_runs("gpgconf --kill all");
        outcome.unwrap();
    });
}
