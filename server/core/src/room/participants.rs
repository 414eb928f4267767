//! Who has played in a run, which decides the board that it goes on.

use std::cmp::Reverse;

use gobsmack_gameplay::{SEATS, seconds};
use gobsmack_protocol::{ClientId, Share, marked_if_bot};
use gobsmack_sim::{Identity, Rules};

use super::{Member, Members, client_id};

/// A latecomer who leaves sooner, with no button pressed, does not count as having played.
const MIN_PASSIVE_TICKS: u32 = seconds(3);

/// Far more than come and go in any real run.
const MAX_KEYS: usize = 256;

#[derive(Default)]
pub struct Participants {
    /// Those who have a seat, and the best of those who have left.
    all: Vec<Participant>,
    peak_players: usize,
    has_human: bool,
    /// Of each installation that has scored, however many have come and gone.
    keys: Vec<ClientId>,
}

struct Participant {
    identity: Identity,
    share: Share,
    seated: bool,
    ticks_connected: u32,
    /// Was there at the start, or has pressed something.
    is_active: bool,
}

impl Participant {
    fn has_played(&self) -> bool {
        self.is_active || self.ticks_connected >= MIN_PASSIVE_TICKS
    }

    /// When not all can be listed, humans come before bots, and then higher scores first.
    fn sort_key(&self) -> (bool, Reverse<u32>) {
        (self.share.bot, Reverse(self.share.score))
    }
}

impl Participants {
    /// Call each tick. Until the run has `started`, the party is whoever is connected.
    pub fn update(&mut self, members: &Members, rules: &dyn Rules, started: bool) {
        for participant in &mut self.all {
            participant.seated = false;
            if !started {
                participant.is_active = false;
                participant.ticks_connected = 0;
            }
        }
        for member in members.iter() {
            for (seat, info) in member.players() {
                let identity = member.identity(info);
                let index = self.all.iter().position(|known| known.identity == identity);
                let participant = match index {
                    Some(index) => &mut self.all[index],
                    None => self.all.push_mut(Participant {
                        identity,
                        share: Share { name: info.name.clone(), score: 0, bot: info.bot },
                        seated: true,
                        ticks_connected: 0,
                        is_active: false,
                    }),
                };
                if participant.share.name != info.name {
                    participant.share.name = info.name.clone();
                }
                participant.seated = true;
                let score = rules.score(*seat);
                if participant.share.score == 0 && score > 0 && self.keys.len() < MAX_KEYS {
                    let key = client_id(member.credentials().installation);
                    self.keys.retain(|known| *known != key);
                    self.keys.push(key);
                }
                participant.share.score = score;
                participant.is_active |= participant.share.score > 0;
                if let Some(channel) = member.channel() {
                    participant.ticks_connected += 1;
                    participant.is_active |= !started || channel.is_pressing(*seat);
                }
            }
        }
        self.all.retain(|participant| participant.seated || participant.has_played());
        self.truncate();
        let at_once = self.players().filter(|player| player.seated).count();
        let has_human = self.players().any(|player| player.is_active && !player.share.bot);
        self.peak_players = if started { self.peak_players.max(at_once) } else { at_once };
        self.has_human = has_human || (started && self.has_human);
    }

    /// The most who played at once.
    pub fn party_size(&self) -> u8 {
        self.peak_players as u8
    }

    /// A human who joined late and pressed nothing does not count.
    pub fn has_human(&self) -> bool {
        self.has_human
    }

    pub fn has_played(&self, member: &Member) -> bool {
        self.players().any(|player| player.identity.0 == member.client_id())
    }

    pub fn keys(&self) -> &[ClientId] {
        &self.keys
    }

    /// Best first.
    pub fn shares(&self) -> Vec<Share> {
        let mut players: Vec<_> = self.players().collect();
        players.sort_by_key(|player| player.sort_key());
        players.truncate(SEATS);
        players.sort_by_key(|player| Reverse(player.share.score));
        let recorded = |Participant { share, .. }: &Participant| Share {
            name: marked_if_bot(&share.name, share.bot),
            ..share.clone()
        };
        players.into_iter().map(recorded).collect()
    }

    fn players(&self) -> impl Iterator<Item = &Participant> {
        self.all.iter().filter(|participant| participant.has_played())
    }

    /// A run lists only eight, so no more who have left are worth keeping.
    fn truncate(&mut self) {
        if self.all.len() > 2 * SEATS {
            self.all.sort_by_key(|known| (!known.seated, known.sort_key()));
            self.all.truncate(2 * SEATS);
        }
    }
}
