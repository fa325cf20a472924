//! The mounts that a commons makes itself: overlays, and covers in realms that already run.
//!
//! Terminals can change the paths meanwhile, so each is opened once, through no link.

use std::fs;
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use rustix::fs::{
    AtFlags, CWD, FileType, Mode, OFlags, ResolveFlags, Statx, StatxAttributes, StatxFlags,
    openat2, statx,
};
use rustix::io::Errno;
use rustix::mount::{
    FsMountFlags, FsOpenFlags, MountAttrFlags, MountFlags, MoveMountFlags, OpenTreeFlags,
    fsconfig_create, fsmount, fsopen, mount, move_mount, open_tree,
};
use rustix::process::{getegid, geteuid};
use rustix::thread::{LinkNameSpaceType, move_into_link_name_space};
use termhost_os::files::remove_tree;

use crate::caches::Layer;
use crate::rules::{Access, Rule};

/// Where mounts go that are there only to hold a folder in place.
pub(super) const PINS: &str = "/dev/.termhost/pins";
const READ_ONLY: MountAttrFlags = MountAttrFlags::MOUNT_ATTR_RDONLY;

pub(super) fn check_support() -> Result<(), String> {
    match set_attributes(CWD, MountAttrFlags::empty(), MountAttrFlags::empty()) {
        Err(error) if error.raw_os_error() == Some(libc::ENOSYS) => {
            Err("Linux is older than 5.12".into())
        }
        _ => Ok(()),
    }
}

/// Mounts a cache with its private layer, where a realm can take it from.
pub fn mount_layer(layer: &Layer) -> io::Result<()> {
    let owner = layer.cache.metadata()?;
    if (owner.uid(), owner.gid()) != (geteuid().as_raw(), getegid().as_raw()) {
        // Only this user and group are known here, and a file of another cannot be copied up.
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let [upper, work] = ["upper", "work"].map(|name| layer.folder.join(name));
    // It has the mark of the last mount that was not synced.
    let _ = remove_tree(&work);
    [&upper, &work, &layer.mount_point()].into_iter().try_for_each(fs::create_dir_all)?;
    // By descriptor, since commas and colons in a path would be read as part of the options.
    let folders = [open(&layer.cache)?, open(&upper)?, open(&work)?];
    let [lower, upper, work] =
        folders.each_ref().map(|it| format!("/proc/self/fd/{}", it.as_raw_fd()));
    let options = format!("lowerdir={lower},upperdir={upper},workdir={work},userxattr,volatile");
    let flags = MountFlags::NOSUID | MountFlags::NODEV;
    Ok(mount("overlay", layer.mount_point(), "overlay", flags, &*std::ffi::CString::new(options)?)?)
}

/// Moves this process into a realm's mount namespace, and applies those of `rules` that it lacks.
pub fn cover(realm: BorrowedFd<'_>, rules: &[Rule]) -> io::Result<()> {
    move_into_link_name_space(realm, Some(LinkNameSpaceType::Mount))?;
    let apply = |Rule { access, path }: &Rule| {
        let outcome = open(path).and_then(|it| {
            if *access == Access::Pin { pin(path, &it) } else { cover_one(access, &it) }
        });
        match outcome.as_ref().err().and_then(Errno::from_io_error) {
            // It is absent, or out of a terminal's reach too, or has just changed and is due again.
            Some(Errno::NOENT | Errno::NOTDIR | Errno::LOOP | Errno::ACCESS) => Ok(()),
            _ => outcome.map_err(|error| {
                io::Error::other(format!("cannot cover {}: {error}", path.display()))
            }),
        }
    };
    // One failure must not leave the rest open.
    rules.iter().map(apply).fold(Ok(()), Result::and)
}

fn cover_one(access: &Access, target: &OwnedFd) -> io::Result<()> {
    let (found, none) = (look(target)?, MountAttrFlags::empty());
    let is_mount = found.stx_attributes.contains(StatxAttributes::MOUNT_ROOT);
    let is_folder = FileType::from_raw_mode(found.stx_mode.into()).is_dir();
    let (tree, set, clear) = match access {
        Access::Read if is_mount => return set_attributes(target.as_fd(), READ_ONLY, none),
        _ if is_mount => return Ok(()),
        Access::Read => (copy(target)?, READ_ONLY, none),
        Access::Write => (copy(target)?, none, READ_ONLY),
        Access::Private(source) => (copy(&open(source)?)?, none, READ_ONLY),
        Access::Deny if is_folder => (empty()?, READ_ONLY, none),
        Access::Deny => (
            copy(&open("/dev/null".as_ref())?)?,
            READ_ONLY | MountAttrFlags::MOUNT_ATTR_NODEV,
            none,
        ),
        _ => return Ok(()),
    };
    set_attributes(tree.as_fd(), set, clear)?;
    attach(&tree, target)
}

/// A folder cannot be renamed while it is a mount point anywhere in the namespace. So it becomes one
/// out of sight. In its own place, that would hide later covers from a shell that is already in it.
fn pin(path: &Path, folder: &OwnedFd) -> io::Result<()> {
    // Nothing else tells of such a mount. The folder has what it is pinned for, and so stays.
    if rustix::fs::rmdir(path) == Err(Errno::BUSY) {
        return Ok(());
    }
    let alias = copy(folder)?;
    attach(&alias, &open(PINS.as_ref())?)?;
    let lid = empty()?;
    set_attributes(lid.as_fd(), READ_ONLY, MountAttrFlags::empty())?;
    attach(&lid, &alias)
}

fn attach(tree: &OwnedFd, target: &OwnedFd) -> io::Result<()> {
    let flags = MoveMountFlags::MOVE_MOUNT_F_EMPTY_PATH | MoveMountFlags::MOVE_MOUNT_T_EMPTY_PATH;
    Ok(move_mount(tree, "", target, "", flags)?)
}

/// A link at the end is opened itself.
fn open(path: &Path) -> io::Result<OwnedFd> {
    let flags = OFlags::PATH | OFlags::NOFOLLOW | OFlags::CLOEXEC;
    Ok(openat2(CWD, path, flags, Mode::empty(), ResolveFlags::NO_SYMLINKS)?)
}

fn look(file: &OwnedFd) -> io::Result<Statx> {
    Ok(statx(file, "", AtFlags::EMPTY_PATH, StatxFlags::TYPE)?)
}

/// A new mount of `file`, with those under it.
fn copy(file: &OwnedFd) -> io::Result<OwnedFd> {
    let flags =
        OpenTreeFlags::OPEN_TREE_CLONE | OpenTreeFlags::AT_EMPTY_PATH | OpenTreeFlags::AT_RECURSIVE;
    Ok(open_tree(file, "", flags)?)
}

fn empty() -> io::Result<OwnedFd> {
    let system = fsopen("tmpfs", FsOpenFlags::empty())?;
    fsconfig_create(&system)?;
    Ok(fsmount(system, FsMountFlags::empty(), MountAttrFlags::empty())?)
}

/// Of one mount, and not of those under it. rustix lacks this call.
fn set_attributes(
    mount: BorrowedFd<'_>,
    set: MountAttrFlags,
    clear: MountAttrFlags,
) -> io::Result<()> {
    let attributes = libc::mount_attr {
        attr_set: set.bits().into(),
        attr_clr: clear.bits().into(),
        propagation: 0,
        userns_fd: 0,
    };
    let (fd, size) = (mount.as_raw_fd(), size_of_val(&attributes));
    // SAFETY: the path ends in a NUL, and `attributes` has the size that is given.
    let result = unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            fd,
            c"".as_ptr(),
            libc::AT_EMPTY_PATH,
            &attributes,
            size,
        )
    };
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
