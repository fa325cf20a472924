//! The TCP sockets of processes.

use std::collections::HashMap;

use super::process::{descriptor_targets, read};
use crate::socket::{Socket, Wanted};

const ESTABLISHED: &str = "01";
const LISTENING: &str = "0A";

pub fn sockets(pids: &[u32], wanted: Wanted) -> Vec<Socket> {
    let targets = pids.iter().flat_map(|&pid| descriptor_targets(pid).map(move |it| (pid, it)));
    let inode = |target: &str| Some(target.strip_prefix("socket:[")?.strip_suffix(']')?.to_owned());
    let held: Vec<_> = targets.filter_map(|(pid, it)| Some((pid, inode(it.to_str()?)?))).collect();
    // The tables take milliseconds to read.
    let Some((holder, _)) = held.first() else { return Vec::new() };
    // Its own, since a terminal may have a network to itself.
    let tables = ["tcp", "tcp6"]
        .map(|table| read(format!("/proc/{holder}/net/{table}")).unwrap_or_default());
    let rows = tables.iter().flat_map(|table| table.lines());
    let by_inode: HashMap<_, _> = rows.filter_map(|row| parse(row, wanted)).collect();
    let socket =
        |(pid, inode): (u32, String)| Some(Socket { pid, listens_on: *by_inode.get(&*inode)? });
    held.into_iter().filter_map(socket).collect()
}

/// The inode of a wanted socket, and the port that it listens on.
fn parse(row: &str, wanted: Wanted) -> Option<(&str, Option<u16>)> {
    let mut fields = row.split_ascii_whitespace();
    let (address, state) = (fields.nth(1)?, fields.nth(1)?);
    let listens_on = match state {
        LISTENING => Some(u16::from_str_radix(address.rsplit(':').next()?, 16).ok()?),
        ESTABLISHED if wanted == Wanted::ConnectionsToo => None,
        _ => return None,
    };
    Some((fields.nth(5)?, listens_on))
}

#[cfg(test)]
mod tests {
    use std::net::{TcpListener, TcpStream};
    use std::os::fd::OwnedFd;
    use std::process::{Command, Stdio};

    use crate::ports::{TcpUse, tcp_use};

    #[test]
    fn a_client_is_a_process_that_is_connected_and_does_not_listen() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let (outgoing, incoming) =
            (TcpStream::connect(address).unwrap(), listener.accept().unwrap().0);
        let given = |socket: OwnedFd| Stdio::from(socket);
        let holders = [
            (given(listener.into()), given(incoming.into())),
            (Stdio::null(), given(outgoing.into())),
            (Stdio::null(), Stdio::null()),
        ];
        let holders = holders.map(|(input, errors)| {
            let mut command = Command::new("sh");
            command.args(["-c", "echo; exec sleep 60"]).stdin(input).stderr(errors);
            let mut holder = command.stdout(Stdio::piped()).spawn().unwrap();
            // Until it runs, it may still have this process's descriptors.
            std::io::Read::read_exact(holder.stdout.as_mut().unwrap(), &mut [0]).unwrap();
            holder
        });
        let [server, client, idle] = holders.each_ref().map(|holder| holder.id());
        let found = [&[server][..], &[client], &[server, client], &[idle]].map(tcp_use);
        for mut holder in holders {
            holder.kill().and_then(|()| holder.wait()).unwrap();
        }
        let port = address.port();
        let expected = [(vec![port], false), (vec![], true), (vec![port], true), (vec![], false)];
        assert_eq!(found, expected.map(|(ports, has_client)| TcpUse { ports, has_client }));
    }
}
