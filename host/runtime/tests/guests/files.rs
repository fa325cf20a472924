//! A guest's files stay in the workspace, out of termhost's folder, and within the caller's mode.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use termhost_types::Mode;

use crate::file_calls::{READS, WRITES};
use crate::guest::Guest;
use crate::host::{Host, assert_fails};

crate::trials![
    files_are_read_written_listed_and_removed,
    no_path_leads_out_of_the_workspace,
    a_link_swapped_in_meanwhile_leads_nowhere,
    termhosts_folder_is_out_of_reach_inside_the_workspace,
    a_read_only_caller_changes_nothing,
    a_replaced_file_keeps_its_permissions_and_spares_its_hard_links,
    a_pipe_cannot_hang_a_call,
    sizes_are_bounded,
    a_scratch_folder_opens_nothing_else,
];

const BOTH: &str = "read-workspace = true\nwrite-workspace = true";

async fn run(host: &Host, code: &str) -> String {
    host.run_guest(Guest::with(BOTH, code)).await
}

async fn assert_refused(host: &Host, path: &str, cause: &str) {
    for code in READS.iter().chain(WRITES) {
        assert_fails(&run(host, &code.replace("PATH", path)).await, "not_granted", cause);
    }
}

async fn files_are_read_written_listed_and_removed() {
    let host = Host::new();
    symlink(host.path("workspace/a"), host.path("workspace/link")).unwrap();
    let absolute = format!("(call $read '{}')", host.path("workspace/a/b/c").display());
    for (code, expected) in [
        ("(call $write 'a/b/c' 'first')", "done"),
        ("(call $write './link/../a/b/c' 'second')", "done"),
        ("(call $read 'link/b/c')", "second"),
        (&absolute, "second"),
        (&READS[1].replace("PATH", "a/b/c"), "ec"),
        ("(call $make-folder 'empty/') (call $make-folder 'empty')", "done"),
        ("(call $write 'z' '') (call $list-folder '.')", "a:folder empty:folder link:link z:file "),
        ("(call $kind 'link')", "folder"),
        ("(call $remove 'a/b/c') (call $remove 'a/b') (call $list-folder 'a')", ""),
    ] {
        assert_eq!(run(&host, code).await, expected, "{code}");
    }
    assert_fails(&run(&host, "(call $read 'a/b')").await, "not_found", "\"a/b\"");
    assert_fails(&run(&host, "(call $write 'a' '')").await, "io_failed", "not a regular file");
    assert_fails(&run(&host, "(call $remove 'link')").await, "not_granted", "a link");
    assert_fails(&run(&host, "(call $remove 'a/..')").await, "not_granted", "the workspace");
}

async fn no_path_leads_out_of_the_workspace() {
    let host = Host::new();
    fs::create_dir(host.path("workspace-2")).unwrap();
    let secret = host.path("workspace-2/secret");
    fs::write(&secret, "old").unwrap();
    symlink("..", host.path("workspace/up")).unwrap();
    symlink(&secret, host.path("workspace/direct")).unwrap();
    symlink("../absent", host.path("workspace/dangling")).unwrap();
    let absolute = secret.to_str().unwrap();
    for path in ["..", "a/../../absent", absolute, "up/workspace-2/secret", "up/absent", "direct"] {
        assert_refused(&host, path, "out of the workspace").await;
    }
    for code in WRITES {
        assert_ne!(run(&host, &code.replace("PATH", "dangling")).await, "done");
    }
    assert_eq!(fs::read_to_string(secret).unwrap(), "old");
    assert!(!host.path("absent").exists());
}

async fn a_link_swapped_in_meanwhile_leads_nowhere() {
    let host = Host::new();
    let [outside, folder, link, slot] =
        ["outside", "workspace/folder", "workspace/link", "workspace/slot"].map(|it| host.path(it));
    fs::create_dir(&outside).unwrap();
    fs::create_dir(&folder).unwrap();
    fs::write(outside.join("file"), "secret").unwrap();
    fs::write(folder.join("file"), "open").unwrap();
    symlink(&outside, &link).unwrap();
    let (swapping, done) = std::sync::mpsc::channel::<()>();
    let swapper = std::thread::spawn(move || {
        while done.try_recv() == Err(std::sync::mpsc::TryRecvError::Empty) {
            for (from, to) in [(&folder, &slot), (&slot, &folder), (&link, &slot), (&slot, &link)] {
                fs::rename(from, to).unwrap();
            }
        }
    });
    let reader = host.load(Guest::with(BOTH, "(call $read 'slot/file')").package());
    for _ in 0..500 {
        assert_ne!(host.call(&reader).await, "secret");
    }
    drop(swapping);
    swapper.join().unwrap();
}

async fn termhosts_folder_is_out_of_reach_inside_the_workspace() {
    let mut host = Host::new();
    host.caller.mode = Mode::FullAccess;
    host.caller.workspace = host.path("");
    symlink("home/compiled", host.path("link")).unwrap();
    for path in ["home", "home/settings.toml", "workspace/../home/a/b", "link/demo.cwasm"] {
        assert_refused(&host, path, "termhost's own folder").await;
    }
    assert_eq!(run(&host, "(call $write 'home-2/a' '')").await, "done");

    host.caller.workspace = host.path("home/compiled");
    assert_refused(&host, "demo.cwasm", "termhost's own folder").await;
}

async fn a_read_only_caller_changes_nothing() {
    let mut host = Host::new();
    host.caller.mode = Mode::ReadOnly;
    fs::write(host.path("workspace/PATH"), "old").unwrap();
    for code in WRITES {
        assert_fails(&run(&host, code).await, "not_granted", "read-only");
    }
    assert_eq!(run(&host, READS[0]).await, "old");
}

async fn a_replaced_file_keeps_its_permissions_and_spares_its_hard_links() {
    let host = Host::new();
    let (outside, inside) = (host.path("outside"), host.path("workspace/script"));
    fs::write(&outside, "old").unwrap();
    fs::set_permissions(&outside, Permissions::from_mode(0o4750)).unwrap();
    fs::hard_link(&outside, &inside).unwrap();
    assert_eq!(run(&host, "(call $write 'script' 'new') (call $read 'script')").await, "new");
    assert_eq!(fs::metadata(inside).unwrap().permissions().mode() & 0o7777, 0o750);
    assert_eq!(fs::read_to_string(outside).unwrap(), "old");
}

async fn a_pipe_cannot_hang_a_call() {
    let host = Host::new();
    assert!(Command::new("mkfifo").arg(host.path("workspace/PATH")).status().unwrap().success());
    for code in [READS[0], READS[1], READS[2], WRITES[0], "(call $read 'PATH/a')"] {
        assert_fails(&run(&host, code).await, "io_failed", "PATH");
    }
    assert_eq!(run(&host, READS[3]).await, "other");
}

async fn sizes_are_bounded() {
    let host = Host::new();
    File::create(host.path("workspace/PATH")).unwrap().set_len(1 << 32).unwrap();
    assert_eq!(run(&host, READS[1]).await, "\0\0");
    // A refused write counts too, so this reaches the limit without filling a disk.
    let over_and_over = "(call $write '..' (i32.const 0) (i32.const 0x1000000))".repeat(16);
    for (code, cause) in [
        (READS[0], "over 16 MiB"),
        (&READS[1].replace("const 2", "const -1"), "over 16 MiB"),
        ("(call $write 'a' (call $filler (i32.const 0x1000001)))", "over 16 MiB"),
        (&over_and_over, "one call may write 256 MiB"),
    ] {
        assert_fails(&run(&host, code).await, "limit_reached", cause);
    }
}

async fn a_scratch_folder_opens_nothing_else() {
    let mut host = Host::new();
    host.caller.mode = Mode::ReadOnly;
    let imports =
        r#"(import "termhost:plugin/files@1.5.0" "scratch-folder" (func $scratch (param i32)))"#;
    let find = "(call $scratch (i32.const 0)) (call $say-string)";
    assert_fails(
        &host.run_guest(Guest { imports, ..Guest::new(find) }).await,
        "not_granted",
        "scratch",
    );
    let guest = |code| Guest { imports, ..Guest::with("scratch = true", code) };
    let folder = host.run_guest(guest(find)).await;
    let (write, read) =
        (format!("(call $write '{folder}/a' 'kept')"), format!("(call $read '{folder}/a')"));
    assert_eq!(host.run_guest(guest(&write)).await, "done");
    assert_eq!(host.run_guest(guest(&read)).await, "kept");
    assert_fails(&host.run_guest(Guest { name: "rival", ..guest(&read) }).await, "not_granted", "");
    let above = format!("(call $list-folder '{folder}/..')");
    for code in [&above, "(call $list-folder '.')"] {
        assert_fails(&host.run_guest(guest(code)).await, "not_granted", "");
    }

    // As a terminal could.
    fs::remove_dir_all(&folder).unwrap();
    symlink(host.path("workspace"), &folder).unwrap();
    assert_fails(&host.run_guest(guest(&write)).await, "io_failed", "");
    assert!(!host.path("workspace/a").exists());
    host.shut_down().await;
    assert!(fs::symlink_metadata(folder).is_err());
}
