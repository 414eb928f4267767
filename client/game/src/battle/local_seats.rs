//! The players at this screen: what they hold, and the cards that they are offered.

use gobsmack_gameplay::battle::BattleMode;
use gobsmack_gameplay::{Controls, Seat};
use gobsmack_input::{ButtonLabels, Coach, Event};
use gobsmack_protocol::battle::{Goods, Phase, Standing, Status};
use gobsmack_protocol::{ClientMessage, MAX_OWN_SEATS, Welcome};
use gobsmack_render::Zoom;
use gobsmack_session::Session;
use gobsmack_session::battle::{Cue, Game, Own};
use gobsmack_ui::Ui;

use super::advice::is_understood;
use super::cards::outcome::Outcome;
use super::cards::{Cards, Shopper};
use super::controls::controls;
use super::framing::Leash;
use super::hud::points_to_keep_clear;
use super::{ModePresentation, World};
use crate::camera::Camera;
use crate::couch::panel::{Column, is_shared};
use crate::scene::InputStates;

pub struct LocalSeat {
    pub seat: Seat,
    /// Copies of the player's, for drawing.
    pub button_labels: ButtonLabels,
    pub coach: Coach,
    /// The last wave in which they got the idea of its objective. A beacon that drains does not undo that.
    pub understood_wave: Option<u16>,
    pub cards: Option<Cards>,
    /// What they took last, until its outcome is known.
    taken: Option<Goods>,
    outcome: Option<Outcome>,
    local_index: usize,
    leash: Leash,
}

/// In the order of the game's own heroes.
pub struct LocalSeats(Vec<LocalSeat>);

impl LocalSeats {
    pub fn new(welcome: &Welcome) -> LocalSeats {
        let local = |(&seat, &local_index): (&Seat, &u8)| LocalSeat {
            seat,
            button_labels: ButtonLabels::default(),
            coach: Coach::default(),
            understood_wave: None,
            cards: None,
            taken: None,
            outcome: None,
            local_index: usize::from(local_index) % MAX_OWN_SEATS,
            leash: Leash::default(),
        };
        LocalSeats(welcome.seats.iter().zip(&welcome.local_indices).map(local).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &LocalSeat> {
        self.0.iter()
    }

    pub fn with_standings<'a>(
        &'a self,
        status: &'a Status,
    ) -> impl Iterator<Item = (&'a LocalSeat, &'a Standing)> {
        self.iter().filter_map(|local| Some((local, status.player(local.seat)?)))
    }

    /// Gives an event to a player's stall. Says whether they have one open.
    pub fn shop(&mut self, seat: Seat, event: &Event, session: &mut Session, ui: &mut Ui) -> bool {
        let local = self.0.iter_mut().find(|local| local.seat == seat);
        let Some(LocalSeat { cards: Some(cards), taken, .. }) = local else { return false };
        if let Some(answer) = cards.event(event, ui) {
            *taken = cards.goods(answer);
            session.send(ClientMessage::Choose(seat, cards.encode(answer)));
        }
        true
    }

    /// The server names no seat, so an outcome goes to the first player who is waiting for one like it.
    pub fn hear_outcome(&mut self, cue: Cue, ui: &mut Ui) {
        let Cue::Heard(event) = cue else { return };
        for local in &mut self.0 {
            if let Some(outcome) = local.taken.and_then(|goods| Outcome::of(goods, event)) {
                ui.speaker.play(outcome.sound());
                (local.taken, local.outcome) = (None, Some(outcome));
                return;
            }
        }
    }

    /// Reads what each player holds, before the ticks take it.
    pub fn read_input<S: ModePresentation>(
        &mut self,
        world: &World<S>,
        inputs: &mut InputStates,
        width: f32,
        dt: f32,
    ) {
        let fighters = world.heroes.own().filter(|hero| world.is_fighting(hero));
        let fighters: Vec<_> = fighters.map(|hero| hero.feet).collect();
        let status = world.game.status();
        for local in &mut self.0 {
            let input = &mut inputs[local.local_index];
            let held = input.peek();
            // Goblins may be waiting for a prompt to be followed, so none times out before they come.
            input.coach.advance(
                S::PROMPTS,
                held,
                if status.phase.is_fighting() { dt } else { 0.0 },
            );
            local.coach = input.coach;
            if status.objective.as_ref().is_some_and(|it| it.is_open() && is_understood(it, status))
            {
                local.understood_wave = Some(status.wave);
            }
            local.button_labels.clone_from(&input.button_labels);
            let feet = world.heroes.get(local.seat).map(|hero| hero.feet).unwrap_or_default();
            local.leash.advance(feet, &fighters, S::VIEWPOINT.span(width, Zoom::FAR), held, dt);
        }
    }

    /// One tick's controls for an own hero.
    pub fn take_controls<S: ModePresentation>(
        &self,
        game: &Game<S::Arena>,
        own: &Own<S::Arena>,
        inputs: &mut InputStates,
        camera: &Camera,
    ) -> Controls {
        let Some(local) = self.iter().find(|local| local.seat == own.seat) else {
            return Controls::default();
        };
        let input = &mut inputs[local.local_index];
        controls::<S>(game, own, input.take() - local.leash.barred, input, camera)
    }

    /// What the next tick will have, for each own hero.
    pub fn peek_controls<S: ModePresentation>(
        &self,
        world: &World<S>,
        inputs: &InputStates,
    ) -> Vec<Controls> {
        let held = |(own, local): (_, &LocalSeat)| {
            let input = &inputs[local.local_index];
            controls::<S>(&world.game, own, input.peek() - local.leash.barred, input, &world.camera)
        };
        world.game.own().iter().zip(self.iter()).map(held).collect()
    }

    /// New cards are not shown until the banner has cleared.
    pub fn deal_cards(&mut self, status: &Status, banner_is_clear: bool, dt: f32, ui: &mut Ui) {
        for LocalSeat { seat, cards, button_labels, outcome, .. } in &mut self.0 {
            let may_show = status.phase != Phase::Over && (cards.is_some() || banner_is_clear);
            let own = status.player(*seat).filter(|_| may_show);
            // A slowed game deals its cards at the usual pace.
            Cards::update(cards, own, button_labels, if dt > 0.0 { ui.dt } else { 0.0 }, ui);
            outcome.take_if(|outcome| outcome.is_over());
        }
    }

    pub fn draw_cards<S: ModePresentation>(
        &mut self,
        world: &World<S>,
        session: &Session,
        ui: &mut Ui,
    ) {
        let status = world.game.status();
        let armoury = world.game.stage().arena.armoury();
        let is_fighting =
            status.phase.is_fighting() && world.heroes.own().any(|hero| world.is_fighting(hero));
        let keep_clear = || if is_fighting { points_to_keep_clear(world) } else { Vec::new() };
        for LocalSeat { seat, cards, button_labels, outcome, .. } in &mut self.0 {
            let shopper = Shopper { glyphs: button_labels.glyphs, armoury, status, session };
            let column = is_shared(session).then(|| Column::of(*seat, session, ui.painter.width()));
            match (cards, column, outcome) {
                (Some(cards), Some(column), _) => {
                    cards.draw_hand(ui, shopper, column, &keep_clear())
                }
                (Some(cards), None, _) => cards.draw(ui, shopper),
                (None, _, Some(outcome)) => outcome.draw(ui, column, &keep_clear()),
                (None, _, None) => {}
            }
        }
    }
}
