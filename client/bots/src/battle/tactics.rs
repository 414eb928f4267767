//! What a mode tells a bot about fighting in it, and what the bot has to go on.

use gobsmack_gameplay::battle::{
    BattleMode, Fixture, FixtureKind, FixtureSet, Hero, Posture, shoulder,
};
use gobsmack_gameplay::cards::{Attack, Effect, MoveWay, Stat, Tag, Thing, Trigger};
use gobsmack_gameplay::siege::Hop;
use gobsmack_gameplay::{Angle, Buttons, Predicted, SEATS, Seat, Vector, px, seconds};
use gobsmack_protocol::battle::{Loot, Phase};
use gobsmack_session::battle::{Field, Game, Goblin};
use rand::Rng;

use super::Habit;
use super::shopper::main_weapon;

const BOW_RANGE: i32 = px(600);
/// How far it goes for a drop.
const DETOUR: i32 = px(420);
/// Pixels a tick, roughly, for leading a target.
const SHOT_SPEED: i32 = px(20);
const CROWD_RANGE: i32 = px(320);
const CROWD: usize = 12;
const BOMBING_TURN: u32 = seconds(1) / 2;
const BETWEEN_BOMBS: u32 = seconds(12);

/// Where a bot is going, and how it has got on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steering {
    pub goal: Vector,
    /// In the last tick.
    pub held: Buttons,
    /// In Siege, the one that it is making.
    pub hop: Option<Hop>,
}

pub trait Tactics: BattleMode {
    /// Whether it steers in every tick just now. A jump or an edge needs finer timing than its decisions have.
    fn needs_care(_: &Hero<Self>, _: &Steering, _: &Self) -> bool {
        false
    }

    /// Where it wants to be.
    fn goal(situation: &Situation<Self>, rng: &mut impl Rng) -> Vector;

    /// The keys that take a hero toward its goal.
    fn steer(hero: &Hero<Self>, steering: &mut Steering, arena: &Self) -> Buttons;

    fn attack(situation: &Situation<Self>) -> Option<(Buttons, Angle)>;

    /// Keys to let go of and press afresh.
    fn press_again(_: &Situation<Self>) -> Buttons {
        Buttons::empty()
    }
}

pub struct Situation<'a, B: BattleMode> {
    pub game: &'a Game<B>,
    /// As the bot believes it to be.
    pub field: &'a Field,
    pub hero: &'a Hero<B>,
    pub seat: Seat,
    pub post: Option<Vector>,
    pub leader: Option<Seat>,
    pub habit: Option<Habit>,
}

impl<B: BattleMode> Situation<'_, B> {
    /// The way to aim at where a goblin is going, and how far off it is.
    pub fn lead(&self, target: &Goblin) -> (Angle, i32) {
        let offset = target.hitbox.centre() - shoulder(self.hero.position());
        let range = offset.abs().max_element();
        (Angle::toward(offset + target.body.velocity * (range / SHOT_SPEED)), range)
    }

    pub fn can_cut(&self, target: &Goblin) -> bool {
        let arena = &self.game.stage().arena;
        let feet = self.hero.position();
        let way = arena.swing(Angle::toward(target.hitbox.centre() - shoulder(feet)));
        // It swings early at one that may come into reach, but never waits on one that stands just outside.
        let margin = if target.body.velocity == Vector::ZERO { 0 } else { px(10) };
        arena.sword_arc(self.hero.build(), feet, way).grown(margin).touches(target.hitbox)
    }

    pub fn carries(&self, weapon: Buttons) -> bool {
        self.game.stage().arena.armoury().weapons().contains(weapon)
    }

    pub fn can_shoot(&self, range: i32) -> bool {
        self.carries(Buttons::GUN) && range < self.gun_range()
    }

    pub fn gun_range(&self) -> i32 {
        let build = self.hero.build();
        build.scale(Stat::GunRange, build.kit.gun().shot.range())
    }

    pub fn prefers(&self, weapon: Tag) -> bool {
        main_weapon(self.hero.build(), self.carries(Buttons::GUN)) == weapon
    }

    /// Whether its move would do enough harm just now to be worth spending. A dodge is decided elsewhere.
    pub fn should_move_to_attack(&self, keys: Buttons) -> bool {
        let build = self.hero.build();
        let charges = self.hero.move_state().charges(&build);
        let Some(nearest) = self.nearest().filter(|_| charges > 0) else { return false };
        let toward = nearest.body.position - self.hero.position();
        // Its last charge is kept for a dodge, unless there is a crowd to spend it on.
        let enough = if charges > 1 || nearest.boss { 1 } else { 3 };
        let is_headed_there =
            keys.heading().is_none_or(|way| way.times(px(1)).dot(toward / px(1)) > 0);
        let rules = build.rules().filter(|(_, rule)| rule.trigger == Trigger::Move);
        let mut attacks = rules.filter_map(|(_, rule)| {
            if let Effect::Attack(attack, _) = rule.effect { Some(attack) } else { None }
        });
        let is_ambush = build.stat(Stat::Stealth) > 0
            && !self.hero.state().just_moved
            && self.near(px(170)) >= enough;
        is_ambush
            || attacks.any(|attack| match attack {
                Attack::Place { thing: Thing::Turret, .. } => self.near(self.gun_range()) >= 1,
                Attack::Burst { ahead, radius } => self.near(ahead + radius + px(20)) >= enough,
                Attack::Launch { .. } if build.kit.hero_move().way == MoveWay::Ahead => {
                    is_headed_there && self.near(px(220)) >= enough
                }
                _ => self.near(px(170)) >= enough,
            })
    }

    /// Whether it has a bomb ready, and is pressed hard enough to use it.
    pub fn should_bomb(&self) -> bool {
        let status = self.game.status();
        let near = self.near(CROWD_RANGE);
        let ready = self.carries(Buttons::BOMB)
            && self.hero.arms.bomb_reload == 0
            && status.phase != Phase::Practice;
        // Teammates take turns, so that no two bombs fall on one crowd.
        let turn =
            (self.game.client_tick().tick.0 / BOMBING_TURN) as usize % SEATS == self.seat.index();
        let ready =
            ready && (status.players.len() == 1 || turn && self.game.since_bomb() > BETWEEN_BOMBS);
        let desperate = self.life() <= 2 && near >= CROWD / 3;
        ready && (desperate || near >= CROWD || status.boss.is_some() && near > 2)
    }

    pub fn can_loose(&self, range: i32) -> bool {
        self.hero.arms.arrows > 0 && range < BOW_RANGE
    }

    /// How many goblins an arrow would go through.
    pub fn in_line(&self, aim: Angle) -> usize {
        self.field.targets().filter(|goblin| self.is_along(goblin, aim)).count()
    }

    /// Somewhere worth going: to a fallen teammate, to a standing one when down, or to a drop.
    pub fn detour(&self) -> Option<Vector> {
        let present = |seat| self.game.status().player(seat).is_some_and(|player| !player.away);
        let mates = self.field.teammates.iter().filter(|mate| present(mate.seat));
        let needed =
            mates.filter(|mate| (mate.look.posture == Posture::Down) != self.hero.is_down());
        let missing = self.hero.build().hearts().saturating_sub(self.life());
        let wanted = self.field.pickups.iter().filter(|pickup| match pickup.loot {
            _ if pickup.body.velocity != Vector::ZERO => false,
            Loot::HealthBox => missing >= 2,
            Loot::Heart => missing >= 1 && self.distance(pickup.body.position) < 2 * DETOUR,
            Loot::SpentArrow => {
                self.hero.arms.arrows < 8
                    && self.distance(pickup.body.position) < DETOUR
                    && self.near(px(200)) == 0
            }
            Loot::Arrows | Loot::Power(_) => {
                self.distance(pickup.body.position) < DETOUR && self.near(px(130)) == 0
            }
        });
        let nearest = |places: &mut dyn Iterator<Item = Vector>| {
            places.min_by_key(|place| self.distance(*place))
        };
        nearest(&mut needed.map(|mate| mate.body.position))
            .or(nearest(&mut wanted.map(|pickup| pickup.body.position)))
    }

    pub fn nearest(&self) -> Option<&Goblin> {
        self.field.targets().min_by_key(|goblin| self.distance(goblin.body.position))
    }

    pub fn sees(&self, goblin: &Goblin) -> bool {
        !self.game.stage().arena.has_wall_between(self.hero.position(), goblin.body.position)
    }

    /// The nearest goblin in sight. A structure or a banner bearer counts as nearer than it is.
    pub fn target(&self) -> Option<&Goblin> {
        let weighted = |goblin: &&Goblin| {
            let breed = &self.game.stage().breeds[usize::from(goblin.look.breed)];
            let is_urgent =
                breed.aura > 0 || breed.structure && self.habit != Some(Habit::IgnoresObjectives);
            self.distance(goblin.body.position) / if is_urgent { 2 } else { 1 }
        };
        self.field.targets().filter(|goblin| self.sees(goblin)).min_by_key(weighted)
    }

    /// The way to a fixture that would catch several goblins if it were struck now.
    pub fn fixture_worth_striking(&self) -> Option<Angle> {
        let arena = &self.game.stage().arena;
        let from = shoulder(self.hero.position());
        let whole = FixtureSet::matching(arena, |_, it| !matches!(it.kind, FixtureKind::Pot));
        let is_worth_it = |fixture: &Fixture| {
            let landing = fixture.landing(arena);
            let is_caught =
                |it: &&Goblin| (it.body.position - landing).abs().max_element() < px(100);
            self.can_shoot((fixture.hitbox().centre() - from).abs().max_element())
                && !arena.has_wall_between(self.hero.position(), fixture.hitbox().foot())
                && match fixture.kind {
                    FixtureKind::Chest => self.near(CROWD_RANGE) == 0,
                    _ => self.field.targets().filter(is_caught).count() >= 3,
                }
        };
        let mut fixtures =
            whole.beyond(self.game.broken_fixtures(), arena).map(|(_, fixture)| fixture);
        fixtures.find(is_worth_it).map(|fixture| Angle::toward(fixture.hitbox().centre() - from))
    }

    pub fn near(&self, range: i32) -> usize {
        self.field.targets().filter(|goblin| self.distance(goblin.body.position) < range).count()
    }

    fn is_along(&self, goblin: &Goblin, aim: Angle) -> bool {
        let offset = goblin.hitbox.centre() - shoulder(self.hero.position());
        let range = offset.abs().max_element();
        range < BOW_RANGE && (aim.times(range) - offset).abs().max_element() < px(40)
    }

    pub fn distance(&self, place: Vector) -> i32 {
        (place - self.hero.position()).abs().element_sum()
    }

    pub fn life(&self) -> u8 {
        self.game.status().player(self.seat).map_or(0, |player| player.life)
    }
}
