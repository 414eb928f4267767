//! Who has played in a run, which decides the board that it goes on.

use std::cmp::Reverse;

use gobsmack_gameplay::{SEATS, seconds};
use gobsmack_protocol::Share;
use gobsmack_sim::{Identity, Rules};

use super::Member;

/// A latecomer who leaves sooner, with no button pressed, only looked in.
const LOOKING_IN: u32 = seconds(3);

#[derive(Default)]
pub struct Participants {
    /// Those who have a seat, and the best of those who have left.
    all: Vec<Participant>,
    most_at_once: usize,
    has_person: bool,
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
        self.is_active || self.ticks_connected >= LOOKING_IN
    }

    /// Where not all can be listed, people come before bots.
    fn precedence(&self) -> (bool, Reverse<u32>) {
        (self.share.bot, Reverse(self.share.score))
    }
}

impl Participants {
    /// Call each tick. Until the run is `under_way`, the party is whoever is connected just now.
    pub fn update(&mut self, members: &[Member], rules: &dyn Rules, under_way: bool) {
        for participant in &mut self.all {
            participant.seated = false;
            if !under_way {
                participant.is_active = false;
                participant.ticks_connected = 0;
            }
        }
        for member in members {
            for (seat, player_info) in &member.players {
                let identity = member.identity(player_info);
                let index = self.all.iter().position(|known| known.identity == identity);
                let participant = match index {
                    Some(index) => &mut self.all[index],
                    None => self.all.push_mut(Participant {
                        identity,
                        share: Share {
                            name: player_info.name.clone(),
                            score: 0,
                            bot: player_info.bot,
                        },
                        seated: true,
                        ticks_connected: 0,
                        is_active: false,
                    }),
                };
                if participant.share.name != player_info.name {
                    participant.share.name = player_info.name.clone();
                }
                participant.seated = true;
                participant.share.score = rules.score(*seat);
                participant.is_active |= participant.share.score > 0;
                if let Some(channel) = &member.channel {
                    participant.ticks_connected += 1;
                    participant.is_active |= !under_way || channel.is_pressing(*seat);
                }
            }
        }
        self.all.retain(|participant| participant.seated || participant.has_played());
        self.forget_surplus();
        let at_once = self.players().filter(|player| player.seated).count();
        let has_person = self.players().any(|player| player.is_active && !player.share.bot);
        self.most_at_once = if under_way { self.most_at_once.max(at_once) } else { at_once };
        self.has_person = has_person || under_way && self.has_person;
    }

    /// The most who played at once.
    pub fn party_size(&self) -> u8 {
        self.most_at_once as u8
    }

    /// One who only stands in a run by bots does not make it a person's.
    pub fn has_person(&self) -> bool {
        self.has_person
    }

    pub fn has_played(&self, member: &Member) -> bool {
        self.players().any(|player| player.identity.0 == member.pass.token)
    }

    /// Best first.
    pub fn shares(&self) -> Vec<Share> {
        let mut players: Vec<_> = self.players().collect();
        players.sort_by_key(|player| player.precedence());
        players.truncate(SEATS);
        players.sort_by_key(|player| Reverse(player.share.score));
        players.into_iter().map(|player| player.share.clone()).collect()
    }

    fn players(&self) -> impl Iterator<Item = &Participant> {
        self.all.iter().filter(|participant| participant.has_played())
    }

    /// A run lists only eight, so no more who have left are worth keeping.
    fn forget_surplus(&mut self) {
        if self.all.len() > 2 * SEATS {
            self.all.sort_by_key(|known| (!known.seated, known.precedence()));
            self.all.truncate(2 * SEATS);
        }
    }
}
