//! What a wager paid, or a sealed box held. The stall has closed by then, so it takes no input.

use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_locale::tr;
use gobsmack_protocol::battle::{GameEvent, Goods};
use gobsmack_render::palette::GOLD;
use gobsmack_render::{Align, Art, DrawParams};
use gobsmack_sound::Effect;
use gobsmack_ui::widgets::{FROM_BELOW, column, heading, text};
use gobsmack_ui::{Node, Tone, Ui, View};

use super::hand;
use crate::content::Content;
use crate::couch::panel::Column;

/// In seconds.
const SHOWN_FOR: f32 = 4.0;
const FADE_TIME: f32 = 0.3;

pub struct Outcome {
    picture: &'static str,
    heading: String,
    line: String,
    is_lucky: bool,
    view: View,
}

impl Outcome {
    /// There is one if `event` settles a purchase of these goods.
    pub fn of(goods: Goods, event: GameEvent) -> Option<Outcome> {
        let (picture, heading, line, is_lucky) = match (goods, event) {
            (Goods::Wager { .. }, GameEvent::Wagered(0)) => {
                ("icon_wager", tr!("wager-lost"), tr!("wager-lost.text"), false)
            }
            (Goods::Wager { .. }, GameEvent::Wagered(gold)) => {
                ("purse", tr!("wager-won", gold = gold), tr!("wager-won.text"), true)
            }
            (Goods::Mystery, GameEvent::Gained(relic)) => {
                (relic.icon(), tr!("box-opened", relic = relic.name()), relic.description(), true)
            }
            _ => return None,
        };
        Some(Outcome { picture, heading, line, is_lucky, view: View::default() })
    }

    pub fn sound(&self) -> Effect {
        if self.is_lucky { Effect::PowerUp } else { Effect::Block }
    }

    pub fn is_over(&self) -> bool {
        self.view.age() > SHOWN_FOR
    }

    /// In the middle of the screen, or on a couch in its player's column. It fades over `keep_clear`.
    pub fn draw(&mut self, ui: &mut Ui, place: Option<Column>, keep_clear: &[Vec2]) {
        let opacity = (SHOWN_FOR - self.view.age()) / FADE_TIME;
        let shown = |panel: Node<'static>| panel.yielding().faded(opacity).enters(FROM_BELOW, 0.0);
        let screen = match place {
            Some(place) => {
                let panel = hand::panel(place.seat, self.parts(17));
                hand::in_column(shown(panel), place, ui.painter.width())
            }
            None => {
                let panel = column(self.parts(28)).on(Surface::Wood).pad(28.0, 20.0).gap(4.0);
                column([shown(panel.width(440.0).modal())]).align(Align::Centre).pad(0.0, 200.0)
            }
        };
        self.view.draw_over_field(ui, screen, keep_clear);
    }

    fn parts(&self, size: u8) -> [Node<'static>; 3] {
        let Outcome { picture, is_lucky, .. } = *self;
        let prize = Node::default().min_height(96.0).drawing(move |painter, place| {
            if is_lucky {
                let rays =
                    DrawParams { tint: GOLD, alpha: 0.6, size: 1.0 + 0.1 * place.time.sin() };
                painter.draw_with(Art::Small("rays", 60), place.area.centre(), rays);
            }
            painter.draw(Art::Small(picture, 120), place.area.centre());
            Ok(())
        });
        let tone = if is_lucky { Tone::Accent } else { Tone::Bad };
        [
            prize,
            heading(&self.heading, size).tone(tone).centred(),
            text(&self.line).size(15).figures().centred(),
        ]
    }
}
