//! A token that may write only where one of a few identities is allowed to, as well as the user.

use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::ptr::{null, null_mut};

use termhost_os::win32::{check, own, size};
use windows_sys::Win32::Foundation::GENERIC_ALL;
use windows_sys::Win32::Security::Authorization::GRANT_ACCESS;
use windows_sys::Win32::Security::{
    CreateRestrictedToken, DISABLE_MAX_PRIVILEGE, GetLengthSid, GetTokenInformation,
    IsTokenRestricted, LUA_TOKEN, SID_AND_ATTRIBUTES, SetTokenInformation, TOKEN_ADJUST_DEFAULT,
    TOKEN_ASSIGN_PRIMARY, TOKEN_DEFAULT_DACL, TOKEN_DUPLICATE, TOKEN_GROUPS,
    TOKEN_INFORMATION_CLASS, TOKEN_MANDATORY_LABEL, TOKEN_QUERY, TokenDefaultDacl, TokenGroups,
    TokenIntegrityLevel, WRITE_RESTRICTED,
};
use windows_sys::Win32::System::SystemServices::{SE_GROUP_INTEGRITY, SE_GROUP_LOGON_ID};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};

use super::grant::{EVERYONE, Identity, extended, name_from};

const LOW_INTEGRITY: &str = "S-1-16-4096";

/// This process's token, restricted to the named identities, and to one that no other token has.
pub fn restricted(shared: &[String]) -> io::Result<OwnedHandle> {
    let current =
        own_token(TOKEN_QUERY | TOKEN_DUPLICATE | TOKEN_ASSIGN_PRIMARY | TOKEN_ADJUST_DEFAULT)?;
    let mut handle = null_mut();
    let mut seed = [0; 16];
    getrandom::fill(&mut seed).map_err(|error| io::Error::other(error.to_string()))?;
    let private = Identity::named(&name_from(&seed))?;
    // Without Everyone and the logon session, system libraries fail as they load.
    let others = shared.iter().map(String::as_str).chain([EVERYONE]).map(Identity::named);
    let others = others.collect::<io::Result<Vec<_>>>()?;
    let groups = information(&current, TokenGroups)?;
    // SAFETY: `groups` holds a `TOKEN_GROUPS` with that many entries, and outlives the slice.
    let groups = unsafe {
        let groups = groups.as_ptr().cast::<TOKEN_GROUPS>();
        let first = (&raw const (*groups).Groups).cast::<SID_AND_ATTRIBUTES>();
        std::slice::from_raw_parts(first, (*groups).GroupCount as usize)
    };
    let logon = SE_GROUP_LOGON_ID.cast_unsigned();
    let logons = groups.iter().filter(|it| it.Attributes & logon == logon).map(|it| it.Sid);
    let sids = others.iter().chain([&private]).map(Identity::as_ptr).chain(logons);
    let sids: Vec<_> = sids.map(|sid| SID_AND_ATTRIBUTES { Sid: sid, Attributes: 0 }).collect();

    // SAFETY: the identities outlive the call, which sets `handle` to a new one if it succeeds.
    let token = unsafe {
        check(CreateRestrictedToken(
            current.as_raw_handle(),
            DISABLE_MAX_PRIVILEGE | LUA_TOKEN | WRITE_RESTRICTED,
            0,
            null(),
            0,
            null(),
            sids.len() as u32,
            sids.as_ptr(),
            &mut handle,
        ))?;
        own(handle)?
    };
    // SAFETY: the handle is open.
    if unsafe { IsTokenRestricted(token.as_raw_handle()) } == 0 {
        return Err(io::Error::other("the system ignores a token's restrictions"));
    }
    share_new_objects(&token, &private)?;
    lower_integrity(&token)?;
    Ok(token)
}

/// Whether this process has such a token. One that cannot tell counts as confined.
pub fn is_confined() -> bool {
    // SAFETY: the handle is open.
    own_token(TOKEN_QUERY)
        .map_or(true, |token| unsafe { IsTokenRestricted(token.as_raw_handle()) } != 0)
}

fn own_token(rights: u32) -> io::Result<OwnedHandle> {
    let mut handle = null_mut();
    // SAFETY: the call sets `handle` to a new one if it succeeds.
    unsafe {
        check(OpenProcessToken(GetCurrentProcess(), rights, &mut handle))?;
        own(handle)
    }
}

/// This is what stops a delete that the folder above would allow.
fn lower_integrity(token: &OwnedHandle) -> io::Result<()> {
    let low = Identity::named(LOW_INTEGRITY)?;
    let level =
        SID_AND_ATTRIBUTES { Sid: low.as_ptr(), Attributes: SE_GROUP_INTEGRITY.cast_unsigned() };
    let label = TOKEN_MANDATORY_LABEL { Label: level };
    // SAFETY: the identity is valid, and outlives the call.
    unsafe {
        let bytes = size::<TOKEN_MANDATORY_LABEL>() + GetLengthSid(low.as_ptr());
        check(SetTokenInformation(
            token.as_raw_handle(),
            TokenIntegrityLevel,
            (&raw const label).cast(),
            bytes,
        ))
    }
}

/// Otherwise a process could not write to the pipes and processes that it makes itself.
fn share_new_objects(token: &OwnedHandle, identity: &Identity) -> io::Result<()> {
    let old = information(token, TokenDefaultDacl)?;
    // SAFETY: `old` holds a `TOKEN_DEFAULT_DACL` and its list, and `list` outlives the last call.
    unsafe {
        let old = (*old.as_ptr().cast::<TOKEN_DEFAULT_DACL>()).DefaultDacl;
        let list = extended(old, GRANT_ACCESS, identity, GENERIC_ALL, 0)?;
        let new = TOKEN_DEFAULT_DACL { DefaultDacl: list.0.cast() };
        let (new, bytes) = ((&raw const new).cast(), size::<TOKEN_DEFAULT_DACL>());
        check(SetTokenInformation(token.as_raw_handle(), TokenDefaultDacl, new, bytes))
    }
}

/// In a buffer that is aligned for the pointers in it.
fn information(token: &OwnedHandle, class: TOKEN_INFORMATION_CLASS) -> io::Result<Vec<usize>> {
    let (token, mut bytes) = (token.as_raw_handle(), 0);
    // SAFETY: with no buffer, the call only reports the size.
    unsafe { GetTokenInformation(token, class, null_mut(), 0, &mut bytes) };
    let mut buffer = vec![0; (bytes as usize).div_ceil(size_of::<usize>())];
    let start = buffer.as_mut_ptr().cast();
    // SAFETY: `buffer` has room for `bytes`.
    check(unsafe { GetTokenInformation(token, class, start, bytes, &mut bytes) })?;
    Ok(buffer)
}
