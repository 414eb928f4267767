//! The players at this screen, and whom its camera is on.

use glam::Vec2;
use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::{Posture, Terrain};
use gobsmack_protocol::battle::{Phase, Standing};
use gobsmack_protocol::{MAX_OWN_SEATS, Welcome};
use gobsmack_session::Session;

use super::cards::Cards;
use super::framing::{Leash, frame};
use super::heroes::Knight;
use super::{BattleScene, ModePresentation};
use crate::bindings::Legend;
use crate::camera::pixels;
use crate::commands::WATCH;
use crate::couch::panel::{Column, is_shared};
use crate::hud::name;
use crate::input::Look;
use crate::menu::next_or_none;
use crate::scene::InputStates;
use crate::screen::App;

pub struct Local {
    pub seat: Seat,
    pub place: usize,
    pub legend: Legend,
    pub cards: Option<Cards>,
    pub leash: Leash,
}

impl Local {
    /// In the order of the game's own heroes.
    pub fn all(welcome: &Welcome) -> Vec<Local> {
        let local = |(&seat, &place): (&Seat, &u8)| {
            let place = usize::from(place) % MAX_OWN_SEATS;
            Local { seat, place, legend: Legend::default(), cards: None, leash: Leash::default() }
        };
        welcome.seats.iter().zip(&welcome.places).map(local).collect()
    }
}

impl<S: ModePresentation> BattleScene<S> {
    pub(super) fn own_standings(&self) -> impl Iterator<Item = (&Local, &Standing)> {
        self.locals.iter().filter_map(|local| Some((local, self.game.status().player(local.seat)?)))
    }

    /// Reads what each player holds, before the client ticks take it.
    pub(super) fn read_input_state(
        &mut self,
        input_state: &mut InputStates,
        width: f32,
        passed: f32,
    ) {
        let fighters: Vec<_> = self
            .heroes
            .own()
            .filter(|knight| self.is_fighting(knight))
            .map(|knight| knight.feet)
            .collect();
        for local in &mut self.locals {
            let input_state = &mut input_state[local.place];
            local.legend.clone_from(&input_state.legend);
            self.career_tracker.coaches[local.place].advance(
                S::PROMPTS,
                input_state.peek(),
                passed,
            );
            let feet = self.heroes.knight(local.seat).map(|knight| knight.feet).unwrap_or_default();
            local.leash.advance(
                feet,
                &fighters,
                S::VIEWPOINT.span(width),
                input_state.peek(),
                passed,
            );
        }
    }

    pub(super) fn deal_cards(&mut self, session: &Session, passed: f32, app: &mut App) {
        let over = self.game.status().phase == Phase::Over;
        for Local { seat, cards, .. } in &mut self.locals {
            let offer = self.game.status().player(*seat).and_then(|own| own.offer);
            // The cards wait for a wave's last words.
            let offer = offer.filter(|_| !over && (cards.is_some() || self.banner.is_clear()));
            let column =
                is_shared(session).then(|| Column::of(*seat, session, app.painter.width()));
            Cards::follow(cards, offer, column, passed, app);
        }
    }

    /// Moves the camera on to the next teammate, or back to the own heroes after the last.
    pub(super) fn watch_another(&mut self, step: i32) {
        let others = self.heroes.knights().filter(|knight| !knight.own).map(|knight| knight.seat);
        let others: Vec<_> = others.collect();
        let next = |from| next_or_none(others.iter().copied(), &from, step);
        self.watched = next(self.watched).or_else(|| next(None).filter(|_| self.locals.is_empty()));
    }

    /// What to tell players who have no hero on their feet.
    pub(super) fn watching_advice(&self, session: &Session) -> Option<String> {
        let look = self.locals.first().map_or(self.look, |local| local.legend.look);
        let key = WATCH.label(look).filter(|_| self.may_watch())?;
        Some(match self.watched {
            Some(seat) if self.locals.is_empty() && look == Look::Desk => {
                format!("Watching {}. {key} or click to switch", name(session, seat))
            }
            Some(seat) => format!("Watching {}. {key} to switch", name(session, seat)),
            None => format!("{key} to watch a teammate"),
        })
    }

    pub(super) fn aim_camera(&mut self, width: f32, passed: f32) {
        let first = self.heroes.knights().next().filter(|_| self.locals.is_empty());
        let watched = self
            .watched
            .filter(|_| self.may_watch())
            .and_then(|seat| self.heroes.knight(seat))
            .or(first.copied());
        self.watched = watched.map(|knight| knight.seat);
        let mut heroes: Vec<_> =
            watched.map_or_else(|| self.heroes.own().copied().collect(), |knight| vec![knight]);
        // One who is still choosing is not in the fight, and will land beside a teammate.
        if heroes.iter().any(|knight| self.is_fighting(knight)) {
            heroes.retain(|knight| self.is_fighting(knight) || knight.posture == Posture::Down);
        }
        // If they do not all fit, the camera stays with those whom it has.
        let centre = pixels(self.camera.viewport().centre());
        heroes
            .sort_by_key(|knight| (!self.is_fighting(knight), knight.feet.distance(centre) as u32));
        self.in_focus = heroes.iter().map(|knight| knight.feet).collect();
        let Some(feet) = frame(&self.in_focus, S::VIEWPOINT.span(width)) else { return };
        let (velocity, boss) = match heroes[..] {
            [alone] => {
                (alone.velocity, self.boss_among(self.field.goblins.iter()).or(self.dying_boss()))
            }
            _ => (Vec2::ZERO, None),
        };
        let arena = self.game.stage().arena.bounds();
        S::VIEWPOINT.follow(&mut self.camera, (feet, velocity), boss, arena, width, passed);
    }

    fn may_watch(&self) -> bool {
        self.heroes.own().all(|knight| knight.posture == Posture::Down)
            && self.heroes.knights().any(|knight| !knight.own)
    }

    pub(super) fn is_fighting(&self, knight: &Knight) -> bool {
        knight.posture != Posture::Down
            && self.game.status().player(knight.seat).is_some_and(|player| !player.aside)
    }
}
