//! Decides one hero's controls from what a player would have noticed by now.

use gobsmack_gameplay::cards::Tag;
use gobsmack_gameplay::{Angle, Buttons, Controls, Seat, Tick, Vector, seconds};
use gobsmack_protocol::ClientMessage;
use gobsmack_session::Session;
use gobsmack_session::battle::{Game, Own};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::delayed_view::DelayedView;
use super::shopper::{Plan, Shopper, choose_theme};
use super::{Situation, Steering, Tactics, dodge};
use crate::Skill;

/// How long it reads the cards.
const READING: u32 = seconds(1);
const FOOTWORK: Buttons =
    Buttons::LEFT.union(Buttons::RIGHT).union(Buttons::UP).union(Buttons::DOWN);
const ATTENTION_SPAN: u32 = seconds(1) * 2 / 3;

impl Skill {
    /// Ticks before it notices anything: 400, 250 and 150 ms.
    fn reaction(self) -> u32 {
        [24, 15, 9][self as usize]
    }

    /// Its aim is out by up to this many 256ths of a turn: 14°, 7° and 3°.
    fn aim_error(self) -> i8 {
        [10, 5, 2][self as usize]
    }

    /// The share of the time, in percent, in which it does not dodge.
    fn distraction(self) -> u32 {
        [60, 35, 15][self as usize]
    }

    /// Like a person, it holds each decision for a while: 300, 150 and 100 ms.
    fn decision_interval(self) -> u32 {
        [18, 9, 6][self as usize]
    }
}

/// A way of playing worse, to measure what a part of the game is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    IgnoresMove,
    MashesMove,
    IgnoresObjectives,
    /// It revives a teammate, and otherwise plays as if it were alone.
    Loner,
}

pub struct Brain {
    skill: Skill,
    /// The place that it keeps near, whatever the goblins do.
    pub post: Option<Vector>,
    /// The person whose company it keeps.
    pub leader: Option<Seat>,
    pub shopper: Shopper,
    pub habit: Option<Habit>,
    theme: Tag,
    rng: ChaCha8Rng,
    delayed_view: DelayedView,
    ticks: u32,
    distracted: bool,
    /// Keys that it is about to press afresh.
    again: Buttons,
    held: Controls,
    steering: Steering,
    /// False before its first decision, and while it holds the keys of a dodge.
    follows_goal: bool,
    /// When it last had no cards to read, or picked one.
    reading_since: Tick,
}

impl Brain {
    pub fn new(skill: Skill, seed: u64) -> Brain {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let ticks = rng.random_range(0..seconds(1));
        Brain {
            skill,
            post: None,
            leader: None,
            shopper: Shopper::default(),
            habit: None,
            theme: choose_theme(&mut rng),
            rng,
            delayed_view: DelayedView::default(),
            ticks,
            distracted: false,
            again: Buttons::empty(),
            held: Controls::default(),
            steering: Steering::default(),
            follows_goal: false,
            reading_since: Tick(0),
        }
    }

    pub fn controls<B: Tactics>(&mut self, game: &Game<B>, own: &Own<B>) -> Controls {
        self.ticks += 1;
        if self.ticks.is_multiple_of(ATTENTION_SPAN) {
            self.distracted = self.rng.random_ratio(self.skill.distraction(), 100);
        }
        // It sees the field as it was one reaction before each decision.
        if (self.ticks + self.skill.reaction()).is_multiple_of(self.skill.decision_interval()) {
            self.delayed_view.record(game);
        }
        if self.ticks.is_multiple_of(self.skill.decision_interval()) {
            self.decide(game, own);
            // A key has to be let go for a tick before it can be pressed again.
            self.held.buttons -= self.again;
        } else {
            let (hero, arena) = (own.prediction.hero(), &game.stage().arena);
            if self.follows_goal && B::needs_care(hero, &self.steering, arena) {
                let keys = B::steer(hero, &mut self.steering, arena);
                self.held.buttons = (self.held.buttons - FOOTWORK) | keys;
            }
            self.held.buttons |= std::mem::take(&mut self.again);
        }
        self.steering.held = self.held.buttons;
        self.held
    }

    /// Its controls in the last tick.
    pub fn held(&self) -> Controls {
        self.held
    }

    /// Answers whatever is on offer, once it has had time to read it.
    pub fn pick_cards<B: Tactics>(&mut self, game: &Game<B>, session: &mut Session) {
        let standing = game.own().first().and_then(|own| game.status().player(own.seat));
        let now = game.client_tick().tick;
        let Some((standing, offer)) =
            standing.and_then(|standing| Some((standing, standing.offer?)))
        else {
            self.reading_since = now;
            return;
        };
        if now.since(self.reading_since) > READING {
            let plan = Plan {
                theme: self.theme,
                has_gun: game.stage().arena.armoury().weapons().contains(Buttons::GUN),
                has_teammates: game.status().players.len() > 1 && self.habit != Some(Habit::Loner),
            };
            let answer = self.shopper.answer(&offer, standing, plan, &mut self.rng);
            session.send(ClientMessage::Choose(standing.seat, offer.encode(answer)));
            self.reading_since = now;
        }
    }

    fn decide<B: Tactics>(&mut self, game: &Game<B>, own: &Own<B>) {
        let hero = own.prediction.hero();
        let field = self.delayed_view.recall(game, self.skill.reaction());
        let situation = Situation {
            game,
            field: &field,
            hero,
            seat: own.seat,
            post: self.post,
            leader: self.leader,
            habit: self.habit,
        };
        self.steering.goal = B::goal(&situation, &mut self.rng);
        let wanted = B::steer(hero, &mut self.steering, &game.stage().arena);
        let uses_move = self.habit != Some(Habit::IgnoresMove);
        let footwork = if self.distracted {
            wanted
        } else {
            dodge::safest(Controls { buttons: wanted, ..self.held }, hero, uses_move, &field, game)
        };
        self.follows_goal = footwork == wanted;
        self.again = B::press_again(&situation);
        let error = self.skill.aim_error();
        self.held = match Self::attack(&situation) {
            Some((weapon, aim)) => Controls {
                buttons: footwork | weapon,
                aim: aim.turned(self.rng.random_range(-error..=error)),
            },
            None => Controls { buttons: footwork, ..self.held },
        };
        self.held.buttons.set(Buttons::BOMB, situation.should_bomb());
        let moves_to_attack = uses_move
            && self.follows_goal
            && situation.should_move_to_attack(footwork)
            && !dodge::would_fall(
                Controls { buttons: footwork | Buttons::MOVE, ..self.held },
                hero,
                game,
            );
        if moves_to_attack || self.habit == Some(Habit::MashesMove) {
            self.held.buttons |= Buttons::MOVE;
        }
        // A throw, like a move, needs a fresh press.
        let pressed = if hero.has_keg() { Buttons::MOVE | Buttons::SWORD } else { Buttons::MOVE };
        self.again |= self.held.buttons & pressed;
    }

    fn attack<B: Tactics>(situation: &Situation<B>) -> Option<(Buttons, Angle)> {
        let usual = B::attack(situation);
        if situation.hero.has_keg() {
            situation.throw().map(|way| (Buttons::SWORD, way))
        } else if situation.hero.has_leech() {
            Some((Buttons::SWORD, usual.map_or(Angle::RIGHT, |(_, aim)| aim)))
        } else {
            situation.fixture_worth_striking().map(|way| (Buttons::GUN, way)).or(usual)
        }
    }
}
