//! Entries in access lists, which let a restricted token write to a folder.

use std::io;
use std::path::Path;
use std::ptr::{null, null_mut};

use sha2::{Digest, Sha256};
use termhost_os::win32::{Local, check, check_code, wide};
use windows_sys::Win32::Security::Authorization::{
    ACCESS_MODE, ConvertStringSecurityDescriptorToSecurityDescriptorW, ConvertStringSidToSidW,
    DENY_ACCESS, EXPLICIT_ACCESS_W, GRANT_ACCESS, GetNamedSecurityInfoW, SDDL_REVISION_1,
    SE_FILE_OBJECT, SetEntriesInAclW, SetNamedSecurityInfoW, TRUSTEE_IS_SID, TRUSTEE_W,
};
use windows_sys::Win32::Security::{
    ACCESS_ALLOWED_ACE, ACE_HEADER, ACL, CONTAINER_INHERIT_ACE, DACL_SECURITY_INFORMATION as DACL,
    EqualSid, GetAce, GetSecurityDescriptorSacl, LABEL_SECURITY_INFORMATION as LABEL, PSID,
    SUB_CONTAINERS_AND_OBJECTS_INHERIT,
};
use windows_sys::Win32::Storage::FileSystem::{DELETE, FILE_DELETE_CHILD, FILE_GENERIC_WRITE};
use windows_sys::Win32::System::SystemServices::{ACCESS_ALLOWED_ACE_TYPE, ACCESS_DENIED_ACE_TYPE};

pub const EVERYONE: &str = "S-1-1-0";
/// Not the right to change an access list or an owner.
const WRITE: u32 = FILE_GENERIC_WRITE | DELETE;
/// Low integrity, with no writing from below, for all in a folder.
const LOW_LABEL: &str = "S:(ML;OICI;NW;;;LW)";

/// A security identifier.
pub struct Identity(Local);

impl Identity {
    pub fn named(name: &str) -> io::Result<Self> {
        let mut sid = Local::default();
        // SAFETY: the name ends in a NUL, and `sid` takes over what the call allocates.
        check(unsafe { ConvertStringSidToSidW(wide(name).as_ptr(), &mut sid.0) })?;
        Ok(Self(sid))
    }

    pub fn as_ptr(&self) -> PSID {
        self.0.0
    }
}

/// The name of an identity that only `seed` leads to. No account is under the authority `S-1-4`.
pub fn name_from(seed: &[u8]) -> String {
    let digest = Sha256::digest(seed);
    let parts = digest[..16].as_chunks().0.iter().map(|&part| u32::from_le_bytes(part) >> 1);
    parts.fold("S-1-4".into(), |name, part| format!("{name}-{part}"))
}

/// Lets `identity` write to all in `folder`. That visits every file, so the entries stay for reuse.
///
/// A token's restrictions do not reach a folder's right to delete its children. Its low integrity
/// does, except in folders with this label, and there the right is taken from everyone.
pub fn allow_writes(folder: &Path, identity: &Identity) -> io::Result<()> {
    let (path, mut descriptor, mut old) = (wide(folder), Local::default(), null_mut());
    let (path, kind, everyone) = (path.as_ptr(), SE_FILE_OBJECT, Identity::named(EVERYONE)?);
    let (mut labelled, mut label, mut ignored) = (Local::default(), null_mut(), [0; 2]);
    // SAFETY: the strings end in a NUL, and each list points into a descriptor that outlives the block.
    unsafe {
        let (none, whole) = (null_mut(), &raw mut descriptor.0);
        let read = GetNamedSecurityInfoW(path, kind, DACL, none, none, &mut old, null_mut(), whole);
        check_code(read)?;
        let is_open = has_entry(old, ACCESS_ALLOWED_ACE_TYPE, identity, WRITE);
        if is_open && has_entry(old, ACCESS_DENIED_ACE_TYPE, &everyone, FILE_DELETE_CHILD) {
            return Ok(());
        }
        let text = wide(LOW_LABEL);
        check(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            text.as_ptr(),
            SDDL_REVISION_1,
            &mut labelled.0,
            null_mut(),
        ))?;
        let [present, defaulted] = &mut ignored;
        check(GetSecurityDescriptorSacl(labelled.0, present, &mut label, defaulted))?;
        let none = null_mut();
        // No list allows everything, and a list of these entries alone would lock the user out.
        if old.is_null() {
            return check_code(SetNamedSecurityInfoW(path, kind, LABEL, none, none, null(), label));
        }
        let opened =
            extended(old, GRANT_ACCESS, identity, WRITE, SUB_CONTAINERS_AND_OBJECTS_INHERIT)?;
        // On a file, the entry would refuse every request for full access.
        let new = extended(
            opened.0.cast(),
            DENY_ACCESS,
            &everyone,
            FILE_DELETE_CHILD,
            CONTAINER_INHERIT_ACE,
        )?;
        check_code(SetNamedSecurityInfoW(path, kind, DACL | LABEL, none, none, new.0.cast(), label))
    }
}

/// A copy of `list` that also grants or denies `rights` to `identity`.
///
/// # Safety
/// `list` must be null or valid.
pub unsafe fn extended(
    list: *const ACL,
    mode: ACCESS_MODE,
    identity: &Identity,
    rights: u32,
    inheritance: u32,
) -> io::Result<Local> {
    let entry = EXPLICIT_ACCESS_W {
        grfAccessPermissions: rights,
        grfAccessMode: mode,
        grfInheritance: inheritance,
        Trustee: TRUSTEE_W {
            TrusteeForm: TRUSTEE_IS_SID,
            ptstrName: identity.as_ptr().cast(),
            ..Default::default()
        },
    };
    let mut new = null_mut();
    // SAFETY: there is one entry, and its identity outlives the call.
    check_code(unsafe { SetEntriesInAclW(1, &entry, list, &mut new) })?;
    Ok(Local(new.cast()))
}

/// # Safety
/// `list` must be null or valid, and `kind` that of an entry which allows or denies.
unsafe fn has_entry(list: *const ACL, kind: u32, identity: &Identity, rights: u32) -> bool {
    // SAFETY: every entry starts with a header, and is read further only if that names its type.
    // Both types have the same layout.
    unsafe {
        (0..list.as_ref().map_or(0, |list| list.AceCount)).any(|index| {
            let mut entry = null_mut();
            let is_of_kind = GetAce(list, index.into(), &mut entry) != 0
                && u32::from((*entry.cast::<ACE_HEADER>()).AceType) == kind;
            let entry = entry.cast::<ACCESS_ALLOWED_ACE>();
            is_of_kind
                && (*entry).Mask & rights == rights
                && EqualSid((&raw mut (*entry).SidStart).cast(), identity.as_ptr()) != 0
        })
    }
}
