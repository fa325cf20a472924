//! Entries in access lists, which let a restricted token write to a folder.

use std::io;
use std::path::Path;
use std::ptr::{null, null_mut};

use sha2::{Digest, Sha256};
use termhost_os::win32::{Local, check, check_code, wide};
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSidToSidW, EXPLICIT_ACCESS_W, GRANT_ACCESS, GetNamedSecurityInfoW, SE_FILE_OBJECT,
    SetEntriesInAclW, SetNamedSecurityInfoW, TRUSTEE_IS_SID, TRUSTEE_W,
};
use windows_sys::Win32::Security::{
    ACCESS_ALLOWED_ACE, ACE_HEADER, ACL, DACL_SECURITY_INFORMATION as DACL, EqualSid, GetAce, PSID,
    SUB_CONTAINERS_AND_OBJECTS_INHERIT,
};
use windows_sys::Win32::Storage::FileSystem::{DELETE, FILE_GENERIC_WRITE};
use windows_sys::Win32::System::SystemServices::ACCESS_ALLOWED_ACE_TYPE;

/// Not the right to change an access list or an owner.
const WRITE: u32 = FILE_GENERIC_WRITE | DELETE;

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

/// Lets `identity` write to all in `folder`. That visits every file, so the entry stays for reuse.
pub fn allow_writes(folder: &Path, identity: &Identity) -> io::Result<()> {
    let (path, mut descriptor, mut old) = (wide(folder), Local::default(), null_mut());
    let (path, kind) = (path.as_ptr(), SE_FILE_OBJECT);
    // SAFETY: the path ends in a NUL, and `old` points into `descriptor`, which outlives the block.
    unsafe {
        let (none, whole) = (null_mut(), &raw mut descriptor.0);
        let read = GetNamedSecurityInfoW(path, kind, DACL, none, none, &mut old, null_mut(), whole);
        check_code(read)?;
        // No list allows everything, and a list of one entry would lock the user out.
        if old.is_null() || allows_writes(old, identity) {
            return Ok(());
        }
        let new = extended(old, identity, WRITE, SUB_CONTAINERS_AND_OBJECTS_INHERIT)?;
        let none = null_mut();
        check_code(SetNamedSecurityInfoW(path, kind, DACL, none, none, new.0.cast(), null()))
    }
}

/// A copy of `list` that also gives `rights` to `identity`.
///
/// # Safety
/// `list` must be null or valid.
pub unsafe fn extended(
    list: *const ACL,
    identity: &Identity,
    rights: u32,
    inheritance: u32,
) -> io::Result<Local> {
    let entry = EXPLICIT_ACCESS_W {
        grfAccessPermissions: rights,
        grfAccessMode: GRANT_ACCESS,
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
/// `list` must be valid.
unsafe fn allows_writes(list: *const ACL, identity: &Identity) -> bool {
    // SAFETY: every entry starts with a header, and is read further only if that names its type.
    unsafe {
        (0..(*list).AceCount).any(|index| {
            let mut entry = null_mut();
            let is_grant = GetAce(list, index.into(), &mut entry) != 0
                && u32::from((*entry.cast::<ACE_HEADER>()).AceType) == ACCESS_ALLOWED_ACE_TYPE;
            let entry = entry.cast::<ACCESS_ALLOWED_ACE>();
            is_grant
                && (*entry).Mask & WRITE == WRITE
                && EqualSid((&raw mut (*entry).SidStart).cast(), identity.as_ptr()) != 0
        })
    }
}
