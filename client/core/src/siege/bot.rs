//! A bot that plays Siege from what a player would see.

use gobsmack_motion::siege::{Action, Hero, Posture};
use gobsmack_motion::{Angle, Buttons, Controls, Motion, Vector, px, seconds};
use gobsmack_protocol::siege::{FULL_LIFE, Phase};
use gobsmack_protocol::{ClientMessage, Malformed, Welcome};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{Arrow, Game, Goblin, Own};
use crate::{Bot, Session, Tally};

const GUN_RANGE: i32 = px(480);
const SWORD_RANGE: i32 = px(95);
/// It jumps an arrow that will be on it within this many ticks.
const ARROW_WARNING: i32 = 24;
const TOO_CLOSE: i32 = px(110);
const DANGER: i32 = px(100);
const CROWD_RANGE: i32 = px(300);
const CROWD: usize = 10;
/// How far from its post it wanders.
const ROAM: i32 = px(220);
const ARRIVED: i32 = px(24);
/// A new mind is made up this often, in ticks. Like a person, it does not dither between.
const THINK_EVERY: u32 = 8;
const RESTART_AFTER: u32 = seconds(3);

/// Decides one hero's controls, tick by tick.
pub struct Brain {
    rng: ChaCha8Rng,
    /// The part of the arena that it defends. The middle, unless set.
    pub post: Option<i32>,
    wander: i32,
    ticks: u32,
    held: Controls,
}

impl Brain {
    pub fn new(seed: u64) -> Brain {
        Brain {
            rng: ChaCha8Rng::seed_from_u64(seed),
            post: None,
            wander: 0,
            ticks: 0,
            held: Controls::default(),
        }
    }

    pub fn controls(&mut self, game: &Game, own: &Own) -> Controls {
        self.ticks += 1;
        let hero = own.prediction.hero();
        let shoulder = Hero::shoulder(hero.position());
        let offset = |goblin: &Goblin| goblin.hitbox.centre() - shoulder;
        let nearest =
            game.field().targets().min_by_key(|goblin| offset(goblin).abs().element_sum());
        if self.ticks.is_multiple_of(THINK_EVERY) {
            let may_bomb = hero.bomb_reload == 0 && game.status().phase != Phase::Practice;
            self.held.buttons = self.footwork(game, own, nearest);
            self.held.buttons.set(Buttons::BOMB, may_bomb && is_mobbed(game, hero));
            let target = nearest.filter(|goblin| offset(goblin).abs().max_element() < GUN_RANGE);
            if let Some(goblin) = target {
                let close = offset(goblin).abs().max_element() < SWORD_RANGE;
                self.held.buttons |= if close { Buttons::SWORD } else { Buttons::GUN };
                self.held.aim = Angle::toward(offset(goblin)).turned(self.rng.random_range(-1..=1));
            }
        }
        self.held
    }

    fn footwork(&mut self, game: &Game, own: &Own, nearest: Option<&Goblin>) -> Buttons {
        let hero = own.prediction.hero();
        let feet = hero.position();
        let within =
            |goblin: &&Goblin, range| (goblin.body.position - feet).abs().max_element() < range;
        let mut threats =
            game.field().targets().filter(|goblin| goblin.look.action == Action::WindUp);
        if let Some(threat) = threats.find(|goblin| within(goblin, DANGER)) {
            return away_from(threat.body.position.x, feet.x) | self.jump(hero);
        }
        let path = |arrow: &Arrow| {
            (0..ARROW_WARNING)
                .step_by(3)
                .any(|ticks| hero.hitbox().contains(arrow.body.after(ticks).position))
        };
        if game.field().arrows.iter().any(path) {
            return self.jump(hero);
        }
        if let Some(goal) = errand(game, own) {
            return self.go_to(goal, hero);
        }
        if let Some(goblin) = nearest.filter(|goblin| within(goblin, TOO_CLOSE)) {
            return away_from(goblin.body.position.x, feet.x);
        }
        if self.rng.random_ratio(1, 16) {
            self.wander = self.rng.random_range(-ROAM..=ROAM);
        }
        let floor = game.stage().arena.floor;
        let post = self.post.unwrap_or((floor.left + floor.right) / 2);
        self.go_to(Vector::new(post + self.wander, feet.y), hero)
    }

    fn go_to(&self, goal: Vector, hero: &Hero) -> Buttons {
        let offset = goal - hero.position();
        let mut buttons = Buttons::empty();
        buttons.set(Buttons::RIGHT, offset.x > ARRIVED);
        buttons.set(Buttons::LEFT, offset.x < -ARRIVED);
        buttons.set(Buttons::DOWN, offset.y > px(100) && offset.x.abs() < px(100));
        if offset.y < -ARRIVED && offset.x.abs() < px(420) {
            buttons | self.jump(hero)
        } else {
            buttons
        }
    }

    /// Holds the key on the way up, and lets go so as to be able to press it again.
    fn jump(&self, hero: &Hero) -> Buttons {
        let ready = hero.posture() == Posture::Standing && !self.held.buttons.contains(Buttons::UP);
        if ready || hero.body().velocity.y < 0 { Buttons::UP } else { Buttons::empty() }
    }
}

fn away_from(threat: i32, x: i32) -> Buttons {
    if threat < x { Buttons::RIGHT } else { Buttons::LEFT }
}

fn is_mobbed(game: &Game, hero: &Hero) -> bool {
    let near = |goblin: &&Goblin| (goblin.body.position.x - hero.position().x).abs() < CROWD_RANGE;
    game.field().targets().filter(near).count() >= CROWD
}

/// Somewhere worth going: to a fallen teammate, to a standing one when down, or to the health box.
fn errand(game: &Game, own: &Own) -> Option<Vector> {
    let hero = own.prediction.hero();
    let present = |seat| game.status().player(seat).is_some_and(|player| !player.away);
    let mates = game.field().teammates.iter().filter(|mate| present(mate.seat));
    let needed = mates.filter(|mate| (mate.look.posture == Posture::Down) != hero.is_down());
    let mate =
        needed.map(|mate| mate.body.position).min_by_key(|at| (at.x - hero.position().x).abs());
    let wounded = game.status().player(own.seat).is_some_and(|player| player.life <= FULL_LIFE - 2);
    let landed = game.field().boxes.iter().find(|body| body.velocity == Vector::ZERO);
    mate.or(landed.filter(|_| wounded).map(|body| body.position))
}

/// A whole client, with a brain in place of a player.
pub struct SiegeBot {
    game: Game,
    brain: Brain,
    tally: Tally,
    /// Kills and score in the run being played.
    so_far: Option<(u32, u32)>,
    over_since: Option<u32>,
}

impl SiegeBot {
    pub fn new(welcome: &Welcome, brain: Brain) -> Result<SiegeBot, Malformed> {
        Ok(SiegeBot {
            game: Game::new(welcome)?,
            brain,
            tally: Tally::default(),
            so_far: None,
            over_since: None,
        })
    }

    fn keep_count(&mut self) {
        let (status, tally) = (self.game.status(), &mut self.tally);
        let Some(own) = self.game.own().first() else { return };
        let now = status.player(own.seat).map_or((0, 0), |player| (player.kills, player.score));
        let before = self.so_far.replace(now).unwrap_or(now);
        tally.kills += u64::from(now.0.saturating_sub(before.0));
        tally.score += u64::from(now.1.saturating_sub(before.1));
        tally.corrections = own.prediction.corrections();
        tally.most_enemies = tally.most_enemies.max(self.game.field().goblins.len());
        tally.waves_cleared = tally.waves_cleared.max(status.wave.saturating_sub(1));
    }

    /// Bots restart by themselves, after leaving people time to read the results.
    fn restart_when_over(&mut self, session: &mut Session) {
        let ticks = self.brain.ticks;
        if self.game.status().phase != Phase::Over {
            self.over_since = None;
        } else if ticks - *self.over_since.get_or_insert(ticks) > RESTART_AFTER {
            session.send(ClientMessage::Restart);
            self.over_since = None;
        }
    }
}

impl Bot for SiegeBot {
    fn play(&mut self, session: &mut Session) -> Result<(), Malformed> {
        self.game.advance(session, |game, own| self.brain.controls(game, own))?;
        session.look_at(self.game.standard_screen());
        self.keep_count();
        self.restart_when_over(session);
        Ok(())
    }

    fn tally(&self) -> Tally {
        self.tally
    }
}
