//! The servers that the Join screen lists: favourites, those on the local network, and recent ones.

use gobsmack_net::{ProbeResult, ServerProbe, allow_lan};
use gobsmack_storage::{AddressBook, HostPort};
use gobsmack_transport::{MdnsBrowser, Network};
use tokio::sync::watch;

use crate::background_task::BackgroundTask;

pub struct Server {
    pub host_port: HostPort,
    pub favourite: bool,
    pub nearby: bool,
    pub recent: bool,
    pub probe_result: ProbeResult,
    probe: ServerProbe,
}

pub struct Servers {
    pub all: Vec<Server>,
    network: Network,
    nearby: watch::Receiver<Vec<HostPort>>,
    /// The search of the local network, or why there is none.
    pub discovery: Result<BackgroundTask<()>, String>,
}

impl Servers {
    pub fn discover(network: Network) -> Servers {
        let (found, nearby) = watch::channel(Vec::new());
        let browser =
            allow_lan(&network).and_then(|()| MdnsBrowser::start().map_err(|why| why.to_string()));
        let discovery = browser.map(|mut browser| {
            BackgroundTask::start(async move {
                while let Some(servers) = browser.servers().await {
                    found.send_replace(
                        servers.into_iter().map(|at| HostPort::of(&at.into())).collect(),
                    );
                }
            })
        });
        Servers { all: Vec::new(), nearby, discovery, network }
    }

    /// Takes in what has been found and answered, and notes the servers' names in the book.
    pub fn refresh(&mut self, book: &mut AddressBook) {
        let nearby = self.nearby.borrow().clone();
        for host_port in book.favourites().chain(&nearby).chain(book.recent()) {
            if self.all.iter().all(|server| server.host_port != *host_port) {
                self.all.push(Server::new(host_port, self.network.clone()));
            }
        }
        self.all.retain_mut(|server| {
            server.probe_result = server.probe.latest();
            if let ProbeResult::Answer { status, .. } = &server.probe_result {
                book.rename(&server.host_port, &status.name.label());
            }
            server.favourite = book.favourites().any(|host_port| *host_port == server.host_port);
            server.recent = book.recent().any(|host_port| *host_port == server.host_port);
            server.nearby = nearby.contains(&server.host_port);
            server.favourite || server.recent || server.nearby
        });
    }

    /// Those on this network come first, since they are surely there.
    pub fn sort(&mut self) {
        self.all.sort_by_key(|server| (!server.nearby, !server.favourite));
    }
}

impl Server {
    fn new(host_port: &HostPort, network: Network) -> Server {
        Server {
            host_port: host_port.clone(),
            favourite: false,
            nearby: false,
            recent: false,
            probe_result: ProbeResult::Asking,
            probe: ServerProbe::start(network, host_port.address().clone()),
        }
    }
}
