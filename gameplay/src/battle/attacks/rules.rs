//! Plays the rules of a hero's cards that its own inputs set off.
//!
//! Only a weapon's own shot or swing triggers an attack, so no effect leads to another.

use super::context::fan;
use super::{
    AttackContext, AttackEffect, Blow, Enemies, HeroState, Placed, Shot, ShotKind, Source, Target,
    Weapon, drone_position, weapons,
};
use crate::battle::{Action, Terrain};
use crate::cards::{
    Aim, Attack, CardId, Condition, Effect, Modifier, Rule, Stat, StatusEffect, Trigger,
};
use crate::{Angle, Vector, px};

const CLOSE: i32 = px(150);
const FAR: i32 = px(260);
/// Timers, and shots that aim themselves, look this far for a goblin.
const SEEK_RANGE: i32 = px(400);
/// Percentages that any hit gains.
const AGAINST_FROZEN: i32 = 50;
const AGAINST_SHOCKED: i32 = 20;

/// Where a rule goes off.
#[derive(Clone, Copy)]
struct Occasion<Id> {
    at: Vector,
    aim: Angle,
    weapon: Option<Weapon>,
    /// How often that weapon has been used, for rules that go off at one use in so many.
    count: u32,
    /// The goblin that has been hit.
    target: Option<Target<Id>>,
}

impl HeroState {
    /// A condition that is about a goblin does not hold.
    pub fn meets(self, condition: Condition) -> bool {
        match condition {
            Condition::Still => self.still,
            Condition::JustMoved => self.just_moved,
            Condition::LastHeart => self.last_heart,
            _ => false,
        }
    }
}

pub fn run_on_act<F: Enemies>(trigger: Trigger, context: &mut AttackContext<F>) {
    let aim = match trigger {
        Trigger::Shoot | Trigger::Loose => context.attacker.aim,
        _ => context.terrain.swing(context.attacker.aim),
    };
    let count = context.attacker.uses.of(trigger).into();
    run(
        trigger,
        Occasion { at: context.shoulder(), aim, weapon: trigger.weapon(), count, target: None },
        context,
    );
}

/// A turret's shot counts as one of the gun's.
pub fn run_on_turret_shot<F: Enemies>(
    at: Vector,
    aim: Angle,
    count: u32,
    context: &mut AttackContext<F>,
) {
    run(
        Trigger::Shoot,
        Occasion { at, aim, weapon: Some(Weapon::Gun), count: count + 1, target: None },
        context,
    );
}

pub fn run_on_hit<F: Enemies>(
    weapon: Weapon,
    target: Target<F::Id>,
    aim: Angle,
    context: &mut AttackContext<F>,
) {
    let occasion = Occasion {
        at: target.hitbox.centre(),
        aim,
        weapon: Some(weapon),
        count: 0,
        target: Some(target),
    };
    run(Trigger::Hit, occasion, context);
}

pub fn run_timers<F: Enemies>(context: &mut AttackContext<F>) {
    run_on_act(Trigger::Timer, context);
}

/// A blow with all that the hero's cards and the goblin's state add, and whether a condition raised it.
pub fn modify<F: Enemies>(
    mut blow: Blow,
    target: &Target<F::Id>,
    context: &AttackContext<F>,
) -> (Blow, bool) {
    let build = &context.attacker.build;
    let mut bonus = 0;
    for (salt, (_, rule)) in (0..).zip(build.rules()) {
        if let Effect::Modifier(modifier) = rule.effect
            && rule.weapon.is_none_or(|weapon| weapon == blow.weapon)
            && passes(rule, salt, Some(target), context)
        {
            match modifier {
                Modifier::Bonus { percent } => bonus += i32::from(percent),
                Modifier::Afflict(status) => {
                    blow.payload.statuses = blow.payload.statuses.with(status)
                }
                Modifier::Heavy => blow.payload.heavy = true,
            }
        }
    }
    let weapon_stat = match blow.weapon {
        Weapon::Gun => build.stat(Stat::GunDamage),
        Weapon::Sword => build.stat(Stat::SwordDamage),
        Weapon::Bow => build.stat(Stat::BowDamage),
        Weapon::Bomb | Weapon::Gear => 100,
    };
    let frailty = AGAINST_FROZEN * i32::from(target.action == Action::Frozen)
        + AGAINST_SHOCKED * i32::from(target.statuses.has(StatusEffect::Shocked));
    let might = if context.attacker.state.mighty { 200 } else { 100 };
    let percentages = [weapon_stat, build.stat(Stat::Damage), 100 + bonus + frailty, might];
    let hundredths = percentages
        .into_iter()
        .fold(100 * i64::from(blow.payload.damage), |sum, percent| sum * i64::from(percent) / 100);
    // Rounding by chance keeps a small gain on a small hit.
    let damage = (hundredths + i64::from(context.random_below(100, u32::MAX))) / 100;
    blow.payload.damage = damage.clamp(1, u16::MAX.into()) as u16;
    (blow, bonus > 0)
}

fn run<F: Enemies>(trigger: Trigger, occasion: Occasion<F::Id>, context: &mut AttackContext<F>) {
    let build = context.attacker.build;
    for (salt, (card, rule)) in (0..).zip(build.rules()) {
        if rule.trigger == trigger
            && let Effect::Attack(attack, payload) = rule.effect
            && is_due(rule, &occasion, context)
            && passes(rule, salt, occasion.target.as_ref(), context)
        {
            let weapon = rule.weapon.or(occasion.weapon).unwrap_or(Weapon::Gear);
            start(
                attack,
                Blow { weapon, source: Source::Card(card), payload },
                card,
                occasion,
                context,
            );
        }
    }
}

fn is_due<F: Enemies>(rule: &Rule, occasion: &Occasion<F::Id>, context: &AttackContext<F>) -> bool {
    match rule.trigger {
        Trigger::Hit => rule.weapon.is_none() || rule.weapon == occasion.weapon,
        Trigger::Timer => {
            context.attacker.tick.0.is_multiple_of(rule.interval)
                && context.nearest(occasion.at, SEEK_RANGE, &[]).is_some()
        }
        _ => occasion.count.is_multiple_of(rule.every.into()),
    }
}

fn passes<F: Enemies>(
    rule: &Rule,
    salt: u32,
    target: Option<&Target<F::Id>>,
    context: &AttackContext<F>,
) -> bool {
    let holds = |condition| match target {
        Some(target) if !Condition::is_about_hero(condition) => {
            is_true_of(condition, target, context.shoulder())
        }
        _ => context.attacker.state.meets(condition),
    };
    rule.condition.is_none_or(holds)
        && (rule.chance == 100 || context.random_below(100, salt) < rule.chance.into())
}

fn is_true_of<Id>(condition: Condition, target: &Target<Id>, hero: Vector) -> bool {
    let gap = (hero.clamp(target.hitbox.min, target.hitbox.max) - hero).abs().max_element();
    let is_frozen = target.action == Action::Frozen;
    match condition {
        Condition::Frozen => is_frozen,
        Condition::Chilled if is_frozen => true,
        Condition::WindingUp => target.action == Action::WindUp,
        Condition::Boss => target.boss,
        Condition::Close => gap < CLOSE,
        Condition::Far => gap > FAR,
        other => other.status().is_some_and(|status| target.statuses.has(status)),
    }
}

fn start<F: Enemies>(
    attack: Attack,
    blow: Blow,
    card: CardId,
    occasion: Occasion<F::Id>,
    context: &mut AttackContext<F>,
) {
    let Occasion { at, aim, target, .. } = occasion;
    let struck = target.map(|target| target.id);
    match attack {
        Attack::Launch { shot, aim: way, count, spread, hits } => {
            let Some((from, heading)) = take_aim(way, occasion, context) else { return };
            for (index, place) in (0..count).zip(fan()) {
                let (from, heading) = match way {
                    Aim::Ring => (from, Angle((u32::from(index) * 256 / u32::from(count)) as u8)),
                    Aim::Sky => (above(from, place, context.terrain), heading),
                    _ => (from, heading.turned(place.wrapping_mul(spread))),
                };
                let mut shot = Shot::new(shot, blow, from, heading, context);
                shot.bounces = hits - 1;
                shot.struck.extend(struck.filter(|_| way != Aim::Sky));
                context.started.launch(shot);
            }
        }
        Attack::Echo { aim: way, count, spread, percent } => {
            // Straight ahead is where the weapon's own shot has gone.
            let (heading, first) = if way == Aim::Behind { (aim.reversed(), 0) } else { (aim, 1) };
            for place in fan().skip(first).take(count.into()) {
                let mut shot = weapons::shot_of(
                    blow.weapon,
                    at,
                    heading.turned(place.wrapping_mul(spread)),
                    context,
                );
                shot.blow.source = Source::Card(card);
                shot.blow.payload.damage = (shot.blow.payload.damage * percent + 50) / 100;
                context.started.launch(shot);
            }
        }
        Attack::Burst { ahead, radius } => _ = context.burst(at + aim.times(ahead), radius, blow),
        Attack::Thunder { radius } => {
            context.enemies.show(AttackEffect::Thunder(at));
            context.burst(at, radius, blow);
        }
        Attack::Lightning { jumps } => context.lightning(at, jumps, blow, struck),
        Attack::Place { thing, radius, lifetime, interval } => {
            let feet = target.map_or(context.attacker.feet, |target| target.hitbox.foot());
            let position = context.terrain.ground_below(feet - Vector::Y);
            context.started.place(Placed {
                thing,
                position,
                radius,
                aim,
                blow,
                age: 0,
                lifetime,
                interval,
            });
        }
    }
}

/// Where shots start and which way they go. One that seeks a goblin is not fired if there is none.
fn take_aim<F: Enemies>(
    way: Aim,
    occasion: Occasion<F::Id>,
    context: &AttackContext<F>,
) -> Option<(Vector, Angle)> {
    let from = if way == Aim::Drone { drone_position(context.attacker.feet) } else { occasion.at };
    let heading = match way {
        Aim::Ahead | Aim::Ring => occasion.aim,
        Aim::Behind => occasion.aim.reversed(),
        Aim::Sky => Angle::DOWN,
        Aim::Nearest | Aim::Drone => {
            let struck = occasion.target.map(|target| target.id);
            let range = if struck.is_some() { ShotKind::BOUNCE_RANGE } else { SEEK_RANGE };
            Angle::toward(context.nearest(from, range, struck.as_slice())?.hitbox.centre() - from)
        }
    };
    Some((from, heading))
}

/// One place in a row over a point, from which a shot can fall without meeting a wall.
fn above(point: Vector, place: i8, terrain: &dyn Terrain) -> Vector {
    let under = point + Vector::X * i32::from(place) * px(26);
    let height = px(220) + i32::from(place.abs()) * px(30);
    let mut tries = (1..=4).rev().map(|quarters| under - Vector::Y * height * quarters / 4);
    tries.find(|sky| !terrain.has_wall_between(under, *sky)).unwrap_or(under)
}
