//! Linux network namespaces joined by veth pairs, so that no multicast or request to a router leaves a test.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

pub(crate) const ROOTS_PATH: &str = "/usr/sbin:/usr/bin:/sbin:/bin";

/// It lasts until it is dropped, or the test dies.
pub struct NetNamespace {
    pub ip: &'static str,
    holder: Child,
}

impl NetNamespace {
    pub fn pair() -> [NetNamespace; 2] {
        let first = NetNamespace::first("192.168.77.1");
        let second = first.another("192.168.77.2");
        first.link("eth0", first.ip, &second);
        [first, second]
    }

    pub(crate) fn first(ip: &'static str) -> NetNamespace {
        let mut unshare = Command::new("unshare");
        unshare.args(["--user", "--map-root-user"]);
        NetNamespace::create(unshare, ip)
    }

    pub(crate) fn another(&self, ip: &'static str) -> NetNamespace {
        NetNamespace::create(self.command("unshare"), ip)
    }

    /// Joins a new `device` of this one, which has the address `ip`, to `eth0` of the other.
    pub(crate) fn link(&self, device: &str, ip: &str, other: &NetNamespace) {
        self.run(&format!("ip link add {device} type veth peer eth0 netns {}", other.holder.id()));
        let ends = [(self, device, ip), (other, "eth0", other.ip)];
        for (machine, device, ip) in ends {
            machine.run(&format!("ip address add {ip}/24 dev {device}"));
            machine.run(&format!("ip link set lo up && ip link set {device} up"));
        }
        // Linux takes up to a second to bring the link up.
        for (machine, device, _) in ends {
            machine.run(&format!(
                "timeout 20 sh -c 'until ip link show {device} | grep -q \"state UP\"; do sleep 0.1; done'"
            ));
        }
    }

    fn create(mut unshare: Command, ip: &'static str) -> NetNamespace {
        unshare.args(["--net", "sh", "-c", "echo made && read never"]);
        let spawned = unshare.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut holder = spawned.expect("unshare is installed");
        let first_line =
            holder.stdout.take().and_then(|output| BufReader::new(output).lines().next());
        assert!(first_line.is_some(), "this user may not make network namespaces");
        NetNamespace { ip, holder }
    }

    /// The program keeps the process id of the command, and has no variables.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--user", "--net", "--preserve-credentials", "--target"]);
        command.arg(self.holder.id().to_string()).arg(program).env_clear();
        command
    }

    pub(crate) fn run(&self, script: &str) {
        let status = self.command("sh").env("PATH", ROOTS_PATH).args(["-c", script]).status();
        assert!(status.is_ok_and(|status| status.success()), "{script}");
    }

    /// Over IPv4, by all of its programs. Joining a group counts too.
    pub fn multicasts_sent(&self) -> u64 {
        let table = fs::read_to_string(format!("/proc/{}/net/netstat", self.holder.id()));
        let table = table.expect("Linux counts packets");
        let rows: Vec<_> = table.lines().filter(|row| row.starts_with("IpExt:")).collect();
        let mut counts = rows[0].split(' ').zip(rows[1].split(' '));
        let sent = counts.find(|(name, _)| *name == "OutMcastPkts");
        sent.and_then(|(_, count)| count.parse().ok()).expect("it counts multicasts")
    }
}

impl Drop for NetNamespace {
    fn drop(&mut self) {
        // It ends when its input does.
        self.holder.wait().ok();
    }
}
