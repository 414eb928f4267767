//! Says who has joined, left or paused.

use gobsmack_art::Colour;
use gobsmack_locale::tr;
use gobsmack_protocol::Player;
use gobsmack_render::palette::livery;
use gobsmack_session::Session;
use gobsmack_ui::widgets::{column, text};
use gobsmack_ui::{Node, Tone};

const SHOWN_FOR: f32 = 4.0;
const MAX_LINES: usize = 3;

#[derive(Default)]
pub struct RosterFeed {
    roster: Vec<Player>,
    /// Newest first, each with its age.
    lines: Vec<(String, Colour, f32)>,
}

impl RosterFeed {
    pub fn advance(&mut self, session: &Session, dt: f32) {
        let roster = session.roster();
        let own = &session.welcome().seats;
        self.lines.iter_mut().for_each(|(.., age)| *age += dt);
        self.lines.retain(|(.., age)| *age < SHOWN_FOR);
        if roster == self.roster || roster.is_empty() {
            return;
        }
        let before = std::mem::replace(&mut self.roster, roster.to_vec());
        // `None` if the list has nobody in that seat.
        let is_paused_in = |list: &[Player], player: &Player| {
            list.iter().find(|other| other.seat == player.seat).map(|found| found.paused)
        };
        let mut add =
            |player: &Player, text| self.lines.insert(0, (text, livery(player.seat).light, 0.0));
        for player in before.iter().filter(|player| is_paused_in(roster, player).is_none()) {
            add(player, tr!("roster-left", name = player.player_info.name.as_str()));
        }
        for player in roster {
            let name = player.player_info.name.as_str();
            match is_paused_in(&before, player) {
                None if !before.is_empty() => add(player, tr!("roster-joined", name = name)),
                Some(false) if player.paused && !own.contains(&player.seat) => {
                    add(player, tr!("roster-paused", name = name))
                }
                _ => {}
            }
        }
        self.lines.truncate(MAX_LINES);
    }

    pub fn node<'a>(&self) -> Option<Node<'a>> {
        let line = |(words, colour, age): &(String, Colour, f32)| {
            text(words).size(15).tone(Tone::Colour(*colour)).to_right().faded(SHOWN_FOR - age)
        };
        (!self.lines.is_empty()).then(|| column(self.lines.iter().map(line)).gap(0.0))
    }
}
