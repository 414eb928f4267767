//! Lays the HUD, the cards and the advice over a battle, for however many play at this screen.

use glam::Vec2;
use gobsmack_gameplay::battle::BattleMode;
use gobsmack_input::Glyphs;
use gobsmack_protocol::battle::Standing;
use gobsmack_render::Painter;
use gobsmack_session::Session;
use gobsmack_session::battle::Game;

use super::advice::advice;
use super::camera_control::CameraControl;
use super::cards::hand;
use super::heroes::CHEST;
use super::hud::{self, Hud};
use super::local_seats::{LocalSeat, LocalSeats};
use super::panels::{Panel, Panels};
use super::{ModePresentation, World, markers};
use crate::banner::Banner;
use crate::couch::panel::{Column, is_shared};
use crate::hud::{draw_advice, draw_note};

/// A banner fades over a hero, but stays readable.
const FAINTEST_BANNER: f32 = 0.5;
const FAINTEST_CARDS: f32 = 0.6;

#[derive(Default)]
pub struct Overlay {
    hud: Hud,
    /// Of the device in use, for a spectator.
    glyphs: Glyphs,
}

impl Overlay {
    pub fn advance<B: BattleMode>(&mut self, game: &Game<B>, glyphs: Glyphs, dt: f32) {
        self.hud.advance(game, dt);
        self.glyphs = glyphs;
    }

    pub fn draw<S: ModePresentation>(
        &self,
        world: &World<S>,
        seats: &LocalSeats,
        camera_control: &CameraControl,
        session: &Session,
        painter: &mut Painter,
    ) {
        let game = &world.game;
        let locals = || seats.with_standings(game.status());
        let own = locals().zip(game.own()).map(|((local, standing), own)| {
            let hero = own.prediction.hero();
            hud::Own { hero, roll: S::roll(hero), standing, button_labels: &local.button_labels }
        });
        let own: Vec<_> = own.collect();
        let icons = own.first().map_or(0, |own| hud::build_icons(own.standing.build));
        let rows = game.status().players.len() - own.len().saturating_sub(1);
        let panels = Panels::new(painter.width(), rows, hud::ICON_STEP * icons as f32);
        let panels = if is_shared(session) { panels.shared() } else { panels };
        markers::draw(world, &panels, session, painter);
        self.hud.draw(painter, game, &own, (&panels, &chests(world)), session);
        for (local, standing) in locals() {
            draw_cards(world, local, standing, session, painter);
        }
        for (local, standing) in locals() {
            match advice(S::PROMPTS, game, standing, local) {
                Some(advice) if is_shared(session) => {
                    Column::of(local.seat, session, painter.width()).draw_advice(painter, &advice)
                }
                Some(advice) => draw_advice(painter, &advice),
                None => {}
            }
        }
        let first = seats.iter().next();
        let glyphs = first.map_or(self.glyphs, |local| local.button_labels.glyphs);
        match camera_control.hint(&world.heroes, glyphs, session) {
            Some(line) if first.is_none() => draw_advice(painter, &line),
            Some(line) => draw_note(painter, &line, if is_shared(session) { 596.0 } else { 696.0 }),
            None => {}
        }
    }
}

pub fn draw_banner<S: ModePresentation>(banner: &Banner, world: &World<S>, painter: &mut Painter) {
    let opacity = Panel::banner(painter.width()).opacity(&chests(world));
    painter.faded(opacity.max(FAINTEST_BANNER), |painter| banner.draw(painter));
}

fn draw_cards<S: ModePresentation>(
    world: &World<S>,
    local: &LocalSeat,
    own: &Standing,
    session: &Session,
    painter: &mut Painter,
) {
    let Some(cards) = local.cards.as_ref().filter(|_| !session.is_paused()) else { return };
    let deck = S::Arena::DECK;
    let glyphs = local.button_labels.glyphs;
    if !is_shared(session) {
        cards.draw(painter, own.build, deck, glyphs);
        return hud::draw_own_build(painter, own.build);
    }
    let column = Column::of(local.seat, session, painter.width());
    let fighting = world.game.status().phase.is_fighting()
        && world.heroes.own().any(|hero| world.is_fighting(hero));
    let in_the_way = if fighting { chests(world) } else { Vec::new() };
    painter.faded(hand::area(column).opacity(&in_the_way).max(FAINTEST_CARDS), |painter| {
        cards.draw_hand(painter, column, own.build, deck, glyphs, session)
    });
}

/// Where on the screen the heroes that the camera is on have their middles.
fn chests<S: ModePresentation>(world: &World<S>) -> Vec<Vec2> {
    world.in_focus.iter().map(|feet| world.camera.on_screen(*feet + CHEST)).collect()
}
