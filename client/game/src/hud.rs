//! The layout of the HUD, and the parts of it that every mode has.

mod score;
mod team;

use glam::Vec2;
use gobsmack_art::{Colour, Surface};
use gobsmack_gameplay::Seat;
use gobsmack_locale::tr;
use gobsmack_render::Align;
use gobsmack_render::palette::ROYAL;
use gobsmack_session::Session;
use gobsmack_ui::widgets::{bar, column, heading, icon, row, spacer, strip, text, wood};
use gobsmack_ui::{Node, Tone};

pub use score::Score;
pub use team::{couch_panel, teammate};

pub const MARGIN: f32 = 14.0;
const FEW_TEAMMATES: usize = 3;

/// A scene fills it in, and the screen may add to it. It is laid out as one, so no part covers another.
#[derive(Default)]
pub struct Hud<'a> {
    /// Three columns, which hang from the top of the screen.
    pub left: Vec<Node<'a>>,
    pub middle: Vec<Node<'a>>,
    pub right: Vec<Node<'a>>,
    /// Lines under the middle column.
    pub advice: Vec<String>,
    /// Along the bottom edge.
    pub bottom: Vec<Node<'a>>,
    /// The points of the screen over which any part fades.
    pub keep_clear: Vec<Vec2>,
}

impl<'a> Hud<'a> {
    /// A lone player has the top left corner, and teammates stand along the bottom.
    pub fn add_lone_player(
        &mut self,
        own: Option<Node<'a>>,
        build: Option<Node<'a>>,
        teammates: Vec<Node<'a>>,
    ) {
        self.left.extend(own);
        // A large party needs the whole of the bottom.
        let build = if teammates.len() > FEW_TEAMMATES {
            self.left.extend(build);
            None
        } else {
            build
        };
        let teammates = teammates.into_iter().map(Node::yielding);
        let bottom = row(build.map(Node::yielding)).child(spacer()).with(teammates);
        self.bottom.push(bottom.gap(7.0).wrapping().justify(Align::Right));
    }

    /// A couch has the bottom, and teammates stand in the top left corner.
    pub fn add_couch(&mut self, panels: Vec<Node<'a>>, teammates: Vec<Node<'a>>) {
        self.left.push(row(teammates).gap(7.0).wrapping());
        self.bottom.push(row(panels).align(Align::Right));
    }

    pub fn lay_out(self) -> Node<'a> {
        let hang = |parts: Vec<Node<'a>>, align, share| {
            // In a row of its own, a part is given the width that there is before its height is found.
            let placed = parts.into_iter().map(|part| row([part.yielding()]).justify(align));
            column(placed).gap(8.0).share(share)
        };
        let advice = self.advice.into_iter().map(|line| notice(line, 17));
        let top = row([
            hang(self.left, Align::Left, 1.0),
            hang(self.middle.into_iter().chain(advice).collect(), Align::Centre, 1.4),
            hang(self.right, Align::Right, 1.0),
        ]);
        let screen = column([top.align(Align::Left), spacer()]).with(self.bottom);
        screen.gap(6.0).pad_each([MARGIN, 12.0, MARGIN, 7.0])
    }
}

pub fn notice<'a, A>(words: impl Into<String>, size: u8) -> Node<'a, A> {
    strip([text(words).size(size).centred()])
}

/// What the party must do, how far it has got, and a pennant with a few more words.
pub fn sign<'a>(
    picture: &'static str,
    title: String,
    (share, colour): (f32, Colour),
    pennant: Option<String>,
) -> Node<'a> {
    let title = heading(title, 25).tone(Tone::Accent).centred();
    let gauge = column([title, bar(share, colour, 11.0)]).gap(5.0).min_width(160.0).grow();
    // A tile is drawn much larger than a counter is.
    let percent = if picture.starts_with("icon_") { 66 } else { 130 };
    let board =
        wood([row([icon(picture, percent, 40.0), gauge])]).pad_each([20.0, 8.0, 26.0, 12.0]);
    let pennant = pennant.map(|words| {
        row([heading(words, 15).centred()])
            .on(Surface::Pennant(ROYAL))
            .pad_each([18.0, 7.0, 18.0, 1.0])
    });
    column([board])
        .with(pennant.map(|pennant| row([pennant]).centred()))
        .gap(3.0)
        .pad_each([0.0, 0.0, 0.0, 10.0])
}

/// The advice while the run is held for a teammate who is away.
pub fn waiting(seconds: u8) -> String {
    tr!("hud-waiting", seconds = seconds)
}

pub fn name(session: &Session, seat: Seat) -> &str {
    session.name(seat).map_or("", |name| name.as_str())
}

/// For where there is little room. It leaves out a bot's mark.
pub fn short_name(session: &Session, seat: Seat) -> &str {
    let name = name(session, seat);
    let is_bot = session.roster().iter().any(|it| it.seat == seat && it.player_info.bot);
    if is_bot { name.split(' ').next().unwrap_or_default() } else { name }
}
