//! The servers that the Join screen lists: favourites, those on the local network, and recent ones.

use gobsmack_core::{AddressBook, Place, Scout, Sounding};
use gobsmack_transport::{Lookout, Network};
use tokio::sync::watch;

use crate::dialler::allow_mdns;
use crate::errand::Errand;

pub struct Server {
    pub place: Place,
    pub favourite: bool,
    pub nearby: bool,
    pub recent: bool,
    pub sounding: Sounding,
    scout: Scout,
}

pub struct Servers {
    pub all: Vec<Server>,
    nearby: watch::Receiver<Vec<Place>>,
    /// Or why the local network is not being searched.
    pub looking: Result<Errand<()>, String>,
}

impl Servers {
    pub fn look() -> Servers {
        let (found, nearby) = watch::channel(Vec::new());
        let lookout = allow_mdns().and_then(|()| Lookout::post().map_err(|why| why.to_string()));
        let looking = lookout.map(|mut lookout| {
            Errand::start(async move {
                while let Some(servers) = lookout.servers().await {
                    found.send_replace(
                        servers.into_iter().map(|at| Place::of(&at.into())).collect(),
                    );
                }
            })
        });
        Servers { all: Vec::new(), nearby, looking }
    }

    /// Takes in what has been found and answered, and notes the servers' names in the book.
    pub fn refresh(&mut self, book: &mut AddressBook) {
        let nearby = self.nearby.borrow().clone();
        for place in book.favourites().chain(&nearby).chain(book.recent()) {
            if self.all.iter().all(|server| server.place != *place) {
                self.all.push(Server::new(place));
            }
        }
        self.all.retain_mut(|server| {
            server.sounding = server.scout.latest();
            if let Sounding::Answer { status, .. } = &server.sounding {
                book.rename(&server.place, &status.name);
            }
            server.favourite = book.favourites().any(|place| *place == server.place);
            server.recent = book.recent().any(|place| *place == server.place);
            server.nearby = nearby.contains(&server.place);
            server.favourite || server.recent || server.nearby
        });
    }

    /// Those on this network come first, since they are surely there.
    pub fn sort(&mut self) {
        self.all.sort_by_key(|server| (!server.nearby, !server.favourite));
    }
}

impl Server {
    fn new(place: &Place) -> Server {
        Server {
            place: place.clone(),
            favourite: false,
            nearby: false,
            recent: false,
            sounding: Sounding::Asking,
            scout: Scout::send(Network::Udp, place.address().clone()),
        }
    }
}
