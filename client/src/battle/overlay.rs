//! Lays the HUD, the cards and the advice over a battle, for however many play at this screen.

use glam::Vec2;
use gobsmack_gameplay::battle::BattleMode;
use gobsmack_protocol::battle::Standing;
use gobsmack_session::Session;

use super::cards::hand;
use super::locals::Local;
use super::panels::{Panel, Panels};
use super::reactions::CHEST;
use super::{BattleScene, ModePresentation, hud, markers};
use crate::couch::panel::{Column, is_shared};
use crate::hud::{draw_advice, draw_note};
use crate::painter::Painter;

/// A banner makes way for the hero, and can still be read.
const FAINTEST_BANNER: f32 = 0.5;
const FAINTEST_CARDS: f32 = 0.6;

impl<S: ModePresentation> BattleScene<S> {
    pub(super) fn draw_overlay(&self, session: &Session, painter: &mut Painter) {
        let own = self.own_standings().zip(self.game.own()).map(|((local, standing), own)| {
            let hero = own.prediction.hero();
            hud::Own { hero, roll: S::roll(hero), standing, legend: &local.legend }
        });
        let own: Vec<_> = own.collect();
        let icons = own.first().map_or(0, |own| hud::build_icons(own.standing.build));
        let rows = self.game.status().players.len() - own.len().saturating_sub(1);
        let panels = Panels::new(painter.width(), rows, hud::ICON_STEP * icons as f32);
        let panels = if is_shared(session) { panels.shared() } else { panels };
        markers::draw(self, &panels, session, painter);
        self.hud.draw(painter, &self.game, &own, (&panels, &self.chests()), session);
        for (local, standing) in self.own_standings() {
            self.draw_cards(local, standing, session, painter);
        }
        self.draw_advice(session, painter);
    }

    pub(super) fn draw_announcement(&self, painter: &mut Painter) {
        if self.locals.iter().all(|local| local.cards.is_none()) {
            let opacity = Panel::banner(painter.width()).opacity(&self.chests());
            painter.faded(opacity.max(FAINTEST_BANNER), |painter| self.banner.draw(painter));
        }
    }

    fn draw_cards(&self, local: &Local, own: &Standing, session: &Session, painter: &mut Painter) {
        let Some(cards) = local.cards.as_ref().filter(|_| !session.is_paused()) else { return };
        let deck = S::Arena::DECK;
        let look = local.legend.look;
        if !is_shared(session) {
            cards.draw(painter, own.build, deck, look);
            return hud::draw_own_build(painter, own.build);
        }
        let column = Column::of(local.seat, session, painter.width());
        let fighting = self.game.status().phase.is_fighting()
            && self.heroes.own().any(|knight| self.is_fighting(knight));
        let in_the_way = if fighting { self.chests() } else { Vec::new() };
        painter.faded(hand::area(column).opacity(&in_the_way).max(FAINTEST_CARDS), |painter| {
            cards.draw_hand(painter, column, own.build, deck, look, session)
        });
    }

    fn draw_advice(&self, session: &Session, painter: &mut Painter) {
        let watching = self.watching_advice(session);
        for (local, standing) in self.own_standings() {
            let advice = self.career_tracker.coaches[local.place].advice(
                S::PROMPTS,
                &self.game,
                standing,
                &local.legend,
            );
            match advice {
                Some(advice) if is_shared(session) => {
                    Column::of(local.seat, session, painter.width()).draw_advice(painter, &advice)
                }
                Some(advice) => draw_advice(painter, &advice),
                None => {}
            }
        }
        match watching {
            Some(line) if self.locals.is_empty() => draw_advice(painter, &line),
            Some(line) => draw_note(painter, &line, if is_shared(session) { 596.0 } else { 696.0 }),
            None => {}
        }
    }

    /// Of the heroes that the camera is on, on the screen.
    fn chests(&self) -> Vec<Vec2> {
        self.in_focus.iter().map(|feet| self.camera.on_screen(*feet + CHEST)).collect()
    }
}
