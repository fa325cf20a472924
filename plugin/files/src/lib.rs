//! The file tools. The host confines them to the workspace, so nothing here checks a path.
//!
//! This is an ordinary plugin, written on the public SDK alone. After a change, run
//! `cargo xtask guest` to rebuild `files.wasm`, which the host embeds.

mod edit;
mod list;
mod page;
mod place;
mod preview;
mod read;
mod search;
mod text;
mod write;

termhost_guest_sdk::plugin!(
    list::file_list,
    read::file_read,
    search::file_search,
    write::file_write,
    edit::file_edit,
);
