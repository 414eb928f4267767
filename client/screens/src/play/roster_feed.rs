//! Says who has joined, left or paused.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_locale::tr;
use gobsmack_protocol::Player;
use gobsmack_render::palette::livery;
use gobsmack_render::{Painter, Style};
use gobsmack_session::Session;

const SHOWN_FOR: f32 = 4.0;
const MAX_LINES: usize = 4;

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

    pub fn draw(&self, painter: &mut Painter, shared: bool) {
        // A couch has its panels and prompts along the bottom.
        let bottom = if shared { 592.0 } else { 626.0 };
        for (row, (text, colour, age)) in self.lines.iter().enumerate() {
            let style = Style::left(painter.reading(15), *colour).faded((SHOWN_FOR - age).min(1.0));
            painter.text(
                text,
                Vec2::new(18.0, bottom - 19.0 * painter.text_size * row as f32),
                style,
            );
        }
    }
}
