//! The hearts and weapons of a hero who is played at this screen.

use glam::Vec2;
use gobsmack_art::{ButtonState, Colour, Surface};
use gobsmack_gameplay::Buttons;
use gobsmack_gameplay::battle::{BattleMode, Hero};
use gobsmack_input::ButtonLabels;
use gobsmack_protocol::battle::Standing;
use gobsmack_render::palette::{CREAM, DEEP_PLASMA, ROSE};
use gobsmack_render::{Align, Art, DrawParams, Style};
use gobsmack_ui::Node;
use gobsmack_ui::widgets::{column, key_cap, row};

use super::move_dial::MoveDial;
use crate::content::Content;
use crate::portrait::portrait;

const PLANK: Colour = Colour::hex(0x653a26);
/// The most hearts in a single row.
const ONE_ROW: u8 = 8;

pub struct Own<'a, B: BattleMode> {
    pub hero: &'a Hero<B>,
    /// The seconds that the bomb's present reload takes, where heroes have a bomb.
    pub reload: Option<u8>,
    pub move_dial: MoveDial,
    pub standing: &'a Standing,
    pub button_labels: &'a ButtonLabels,
}

/// A round gauge with an icon in it.
struct Dial {
    icon: &'static str,
    is_ready: bool,
    /// How full it is, while it fills or runs down.
    share: Option<f32>,
    figure: Option<u8>,
    button: Option<Buttons>,
}

impl<B: BattleMode> Own<'_, B> {
    pub fn panel<'a>(&self) -> Node<'a> {
        let plank =
            row([hearts(self.standing, 96, 176.0)]).on(Surface::Button(PLANK, ButtonState::Rest));
        let weapons = self.dials().into_iter().map(|dial| (dial.button, dial.node(40.0)));
        let hero_move = (Some(Buttons::MOVE), self.move_dial.node(self.hero, 40.0));
        let dials = [hero_move].into_iter().chain(weapons).map(|(button, dial)| {
            let key = button.map(|button| key_cap(self.button_labels.label(button)));
            column([dial]).with(key).gap(2.0).align(Align::Centre)
        });
        let dials = row(dials).align(Align::Left).pad_each([26.0, 0.0, 0.0, 0.0]);
        let beside =
            column([plank.pad_each([28.0, 6.0, 20.0, 11.0]), dials]).gap(6.0).align(Align::Left);
        // The face comes last, to lie over the plank.
        row([
            beside.margin([-18.0, 4.0, 0.0, 0.0]),
            portrait(self.standing.seat, self.standing.build.kit, 72.0),
        ])
        .gap(0.0)
        .reversed()
        .align(Align::Left)
    }

    pub fn couch_lines<'a>(&self, purse: Node<'a>) -> [Node<'a>; 2] {
        [
            hearts(self.standing, 66, 104.0),
            row([self.move_dial.node(self.hero, 28.0)])
                .with(self.dials().into_iter().map(|dial| dial.node(28.0)))
                .child(purse)
                .gap(5.0)
                .wrapping(),
        ]
    }

    fn dials(&self) -> Vec<Dial> {
        let arms = &self.hero.arms;
        let plain = Dial {
            icon: "bomb_icon",
            is_ready: false,
            share: None,
            figure: None,
            button: Some(Buttons::BOMB),
        };
        let bomb = self.reload.map(|reload| match arms.bomb_reload {
            0 => Dial { is_ready: true, ..plain },
            u8::MAX => plain,
            left => Dial {
                share: Some(1.0 - f32::from(left) / f32::from(reload)),
                figure: Some(left),
                ..plain
            },
        });
        let bow = Dial {
            icon: "arrow_icon",
            is_ready: arms.arrows > 0,
            share: None,
            figure: Some(arms.arrows),
            button: Some(Buttons::BOW),
        };
        let power =
            self.hero.power().filter(|_| self.standing.life > 0).map(|(power, left)| Dial {
                icon: power.icon(),
                is_ready: true,
                share: Some(left as f32 / 256.0),
                figure: None,
                button: None,
            });
        [bomb, Some(bow), power].into_iter().flatten().collect()
    }
}

impl Dial {
    fn node<'a>(self, side: f32) -> Node<'a> {
        let rim = if self.is_ready { Surface::BRASS } else { Surface::IRON };
        Node::default().fixed(side, side).on(Surface::Medallion(rim, Surface::HOLLOW)).drawing(
            move |painter, place| {
                let area = place.area;
                let opacity = if self.is_ready { 1.0 } else { 0.4 };
                painter.draw_with(
                    Art::Small(self.icon, (side * 2.2) as u8),
                    area.centre(),
                    DrawParams::faded(opacity),
                );
                if let Some(share) = self.share {
                    painter.bar(area.at(0.1, 0.86), Vec2::new(side * 0.8, 4.0), share, DEEP_PLASMA);
                }
                if let Some(figure) = self.figure {
                    let style = Style::display(
                        (side * 0.45 * place.text_scale) as u8,
                        if figure > 0 { CREAM } else { ROSE },
                    );
                    painter.figure(
                        &figure.to_string(),
                        if self.share.is_some() { area.at(0.5, 0.42) } else { area.at(0.9, 0.62) },
                        style,
                    );
                }
                Ok(())
            },
        )
    }
}

/// Hearts at `percent` of their size, no wider than `width`. Many make two rows of smaller ones.
pub fn hearts<'a>(standing: &Standing, percent: u8, width: f32) -> Node<'a> {
    let (count, life) = (standing.build.hearts(), standing.life);
    let (columns, percent) =
        if count > ONE_ROW { (count.div_ceil(2), percent / 4 * 3) } else { (count, percent) };
    let side = 0.25 * f32::from(percent);
    let gaps = Vec2::new(f32::from(columns - 1), f32::from((count - 1) / columns));
    let step = Vec2::new(((width - side) / gaps.x.max(1.0)).min(side), 0.8 * side);
    let size = side + step * gaps;
    Node::default().fixed(size.x, size.y).drawing(move |painter, place| {
        for heart in 0..count {
            let picture = if heart < life { "heart" } else { "heart_empty" };
            let cell = Vec2::new(f32::from(heart % columns), f32::from(heart / columns));
            painter.draw(Art::Small(picture, percent), place.area.min + side / 2.0 + step * cell);
        }
        Ok(())
    })
}
