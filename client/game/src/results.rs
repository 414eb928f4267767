//! The results, which tell a run's story: how far it got, what ended it, and what each player did well.

mod praise;

use std::cmp::Ordering;

use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_gameplay::Seat;
use gobsmack_gameplay::cards::Build;
use gobsmack_locale::{grouped, tr};
use gobsmack_render::Align;
use gobsmack_render::palette::{CRIMSON, MOSS, TROUGH, livery};
use gobsmack_session::Session;
use gobsmack_storage::CareerTracker;
use gobsmack_ui::widgets::{
    FROM_BELOW, board, column, grid, heading, icon, iron, note, row, text, title,
};
use gobsmack_ui::{Node, Tone};

use crate::content::{Content, hat_of};
use crate::feats::earnings;
use crate::hud::name;
use crate::menu_figure::MenuFigure;
use crate::portrait::{portrait, stage};
use crate::unlocks::kit_of;
pub use praise::{Accolade, Praise, praise};

/// Seconds for the score to count up, and between one stop on the trail and the next.
const COUNT_UP_TIME: f32 = 0.9;
const STOP_DELAY: f32 = 0.05;
/// A longer run shows its last stops.
pub const MAX_STOPS: usize = 16;
const FEWEST_STOPS: usize = 10;
/// Of players. In one row there is room for their whole figures.
const COLUMNS: usize = 4;
/// A larger party leaves no room for its cards.
const BUILDS_SHOWN: usize = 2;
const PICTURE: Vec2 = Vec2::new(150.0, 112.0);

pub struct Story {
    pub won: bool,
    /// The run was played from the start by the usual rules.
    pub ranked: bool,
    /// How far it got.
    pub summary: String,
    pub ending: Ending,
    pub trail: Vec<Stop>,
    pub score: u32,
    /// The part of it that was scored by players who have left.
    pub departed_score: u32,
    pub praise: Vec<Praise>,
    /// Pilots have none.
    pub builds: Vec<(Seat, Build)>,
}

/// What ended a run.
pub struct Ending {
    pub words: String,
    pub rig: String,
    /// Of its figure, in pixels.
    pub height: f32,
    /// Its rig's pivot is in its middle.
    pub floats: bool,
}

/// A wave or a level that the party reached.
pub struct Stop {
    pub number: u32,
    /// For one that was special.
    pub icon: Option<&'static str>,
}

impl Story {
    /// `age` is the seconds for which it has been on show.
    pub fn node<A>(&self, session: &Session, career: &CareerTracker, age: f32) -> Node<'_, A> {
        let heading_words =
            if self.won { tr!("results-victory") } else { tr!("results-game-over") };
        let told =
            column([heading(&self.summary, 22), text(&self.ending.words).size(18).figures()]);
        let top =
            row([self.ending.picture(), told.gap(4.0).share(1.0), self.score(career.best(), age)]);
        let tale = board([top.gap(18.0), self.trail()]).enters(FROM_BELOW, 0.1);
        let players = self.praise.iter().enumerate().map(|(place, praise)| {
            let build =
                self.builds.iter().find(|(seat, _)| *seat == praise.seat).map(|(_, build)| *build);
            player(praise, build, self.praise.len(), session)
                .enters(FROM_BELOW, 0.4 + 0.08 * place as f32)
        });
        let players = grid(self.praise.len().clamp(1, COLUMNS), 9.0, players);
        let plate_width = if self.praise.len() <= BUILDS_SHOWN { 430.0 } else { 260.0 };
        let players =
            players.width(plate_width * self.praise.len() as f32 + 60.0).align_self(Align::Centre);
        let feats = self.ranked.then(|| earnings(career).enters(FROM_BELOW, 0.7));
        column([title(heading_words), tale, players]).with(feats).gap(12.0)
    }

    fn score<'a, A>(&self, best: Option<u32>, age: f32) -> Node<'a, A> {
        // In steps, since each number that is shown has to be baked.
        let steps = 16.0 * (1.0 - (1.0 - age / COUNT_UP_TIME).max(0.0).powi(2));
        let counted = u64::from(self.score) * steps as u64 / 16;
        let (line, tone) = match best {
            _ if !self.ranked => (tr!("results-unranked"), Tone::Quiet),
            Some(best) if self.score > best => (tr!("results-new-best"), Tone::Good),
            None => (tr!("results-did-not-play"), Tone::Quiet),
            Some(0) => (tr!("results-no-best"), Tone::Quiet),
            Some(best) => (tr!("results-best", score = grouped(best)), Tone::Quiet),
        };
        let departed = tr!("results-from-departed", score = grouped(self.departed_score));
        let departed = (self.departed_score > 0).then(|| note(departed).size(12).centred());
        let figure = heading(grouped(counted as u32), 42).tone(Tone::Accent).one_line().centred();
        let plate = iron([figure, text(line).size(14).tone(tone).centred()]).with(departed);
        plate.gap(2.0).min_width(230.0).share(0.0).justify(Align::Centre)
    }

    fn trail<'a, A>(&self) -> Node<'a, A> {
        let stops = &self.trail[self.trail.len().saturating_sub(MAX_STOPS)..];
        let reached = stops.len();
        let next = stops.last().map_or(1, |last| last.number + 1);
        // A short run also shows the way ahead.
        let ahead: Vec<_> = (next..)
            .take(FEWEST_STOPS.saturating_sub(reached))
            .map(|number| Stop { number, icon: None })
            .collect();
        let stop = |(place, Stop { number, icon: picture }): (usize, &Stop)| {
            let (floor, tone) = match (place + 1).cmp(&reached) {
                Ordering::Less => (MOSS, Tone::Plain),
                Ordering::Equal if self.won => (MOSS, Tone::Plain),
                Ordering::Equal => (CRIMSON, Tone::Plain),
                Ordering::Greater => (Surface::HOLLOW, Tone::Quiet),
            };
            let rim = if picture.is_some() { Surface::BRASS } else { Surface::IRON };
            let number =
                heading(number.to_string(), 18).tone(tone).one_line().centred().min_width(20.0);
            let face = row([number]).with(picture.map(|name| icon(name, 70, 20.0)));
            let token = face
                .gap(3.0)
                .on(Surface::Slot(rim, floor))
                .pad_each([9.0, 6.0, 9.0, 8.0])
                .centred();
            token.enters(Vec2::NEG_X * 24.0, 0.3 + STOP_DELAY * place as f32)
        };
        row(stops.iter().chain(&ahead).enumerate().map(stop)).gap(7.0).wrapping().centred()
    }
}

impl Ending {
    fn picture<A>(&self) -> Node<'_, A> {
        let percent = (78.0 * 100.0 / self.height).min(130.0) as u8;
        let lift = Vec2::Y * if self.floats { self.height * 0.6 } else { 0.0 };
        let figure = MenuFigure::goblin(&self.rig, "idle");
        stage(PICTURE, percent, move |painter, ground, time| {
            figure.draw(painter, ground - lift, time)
        })
        .on(Surface::Window(TROUGH))
    }
}

fn player<'a, A>(
    Praise { seat, deed }: &Praise,
    build: Option<Build>,
    party: usize,
    session: &Session,
) -> Node<'a, A> {
    let seat = *seat;
    let kit = build.map_or_else(|| kit_of(seat, session), |build| build.kit);
    let figure =
        MenuFigure { hat: hat_of(seat, session), ..MenuFigure::hero(kit, "cheer", seat.index()) };
    let picture = match party <= COLUMNS {
        true => stage(Vec2::new(70.0, 106.0), 100, move |painter, ground, time| {
            figure.draw(painter, ground, time)
        }),
        false => portrait(seat, kit, 46.0),
    };
    let words = column([
        text(name(session, seat)).size(13).tone(Tone::Colour(livery(seat).light)).elided(),
        heading(&deed.title, 17).tone(Tone::Accent),
        text(&deed.words).size(13),
    ])
    .with(build.filter(|_| party <= BUILDS_SHOWN).map(cards));
    let is_own = session.welcome().seats.contains(&seat);
    let rim = if is_own { livery(seat).main } else { Surface::IRON };
    row([picture, words.gap(0.0).share(1.0)]).gap(8.0).on(Surface::Iron(rim)).pad(9.0, 6.0)
}

fn cards<'a, A>(build: Build) -> Node<'a, A> {
    row(build.cards().map(|(card, _)| icon(card.icon(), 42, 27.0))).gap(0.0).wrapping()
}
