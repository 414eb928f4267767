//! What comes of striking a fixture, and when it is back.

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::{Blow, Fixture, FixtureKind, FixtureSet, Source, Terrain, Weapon};
use gobsmack_gameplay::cards::{Jolt, Payload, StatusEffect};
use gobsmack_gameplay::{Seat, Tick, Vector, px, seconds};
use gobsmack_protocol::battle::BlastCause;

use super::blasts::PendingBlast;
use super::economy::ECONOMY;
use super::{Battle, ModeRules};

/// Those that are weapons come back after this. The rest wait for the next wave.
const RESTOCK: u32 = seconds(14);
/// A chest holds one part in this many of its wave's gold.
const CHEST: u16 = 8;
/// A boss shakes loose the weapons within this distance.
const QUAKE_RANGE: i32 = px(420);

/// What a fixture does to the goblins where it lands.
struct Burst {
    radius: i32,
    /// Against the first wave, where a grunt has 12 life. It grows as their life does.
    damage: u32,
    status: StatusEffect,
}

fn burst_of(kind: FixtureKind) -> Option<Burst> {
    let (radius, damage, status) = match kind {
        FixtureKind::Pot | FixtureKind::Chest => return None,
        FixtureKind::Brazier => (130, 6, StatusEffect::Burning),
        FixtureKind::Cauldron => (150, 7, StatusEffect::Oiled),
        FixtureKind::Icicle => (90, 18, StatusEffect::Chilled),
        FixtureKind::PowderKeg => (170, 20, StatusEffect::Burning),
    };
    Some(Burst { radius: px(radius), damage, status })
}

#[derive(Default)]
pub struct Fixtures {
    pub broken: FixtureSet,
    /// The weapons among them: each one's index, when it broke, and who struck it, unless a boss did.
    spent: ArrayVec<(usize, Tick, Option<Seat>), { FixtureSet::MAX }>,
}

impl<M: ModeRules> Battle<M> {
    /// Everyone has their own chance at what is in a pot or a chest, whoever broke it.
    pub(super) fn smash(&mut self, seat: Seat, struck: FixtureSet) {
        for (index, Fixture { kind, feet }) in
            struck.beyond(self.fixtures.broken, self.mode.arena())
        {
            if burst_of(kind).is_some() {
                self.fixtures.spent.push((index, self.now, Some(seat)));
                continue;
            }
            for player in self.party.present() {
                self.loot_drops.spill(feet, player.seat, &self.mode, self.now, &mut self.drop_rng);
            }
            if kind == FixtureKind::Chest {
                self.treasury.grant(ECONOMY.wave_gold(self.director.wave()).div_ceil(CHEST));
            }
        }
        self.fixtures.broken = self.fixtures.broken.with(struck);
    }

    pub(super) fn step_fixtures(&mut self) {
        if let Some(centre) = self.horde.quake.take() {
            self.shake_loose(centre);
        }
        let arena = self.mode.arena();
        for &(index, broke, seat) in &self.fixtures.spent {
            let fixture = arena.fixtures()[index];
            let delay = if fixture.falls() { Fixture::FALL_TIME } else { 1 };
            if let Some(seat) = seat.filter(|_| self.now == broke + delay) {
                let toughness = self.director.toughness(self.party.size());
                let blast = blast(fixture.kind, fixture.landing(arena), seat, toughness);
                blast.into_iter().for_each(|blast| self.blasts.push_urgent(blast));
            }
        }
        let Fixtures { broken, spent } = &mut self.fixtures;
        if let Some((back, ..)) =
            spent.iter().copied().find(|(_, broke, _)| self.now >= *broke + RESTOCK)
        {
            spent.retain(|(index, ..)| *index != back);
            *broken =
                FixtureSet::matching(arena, |index, _| broken.contains(index) && index != back);
        }
    }

    /// What a boss sets off is a danger to heroes, and gives them warning.
    fn shake_loose(&mut self, centre: Vector) {
        let arena = self.mode.arena();
        let near = FixtureSet::matching(arena, |_, fixture| {
            burst_of(fixture.kind).is_some()
                && (fixture.feet - centre).abs().max_element() <= QUAKE_RANGE
        });
        for (index, fixture) in near.beyond(self.fixtures.broken, arena) {
            self.fixtures.spent.push((index, self.now, None));
            self.horde.leave_keg(fixture.landing(arena), self.now);
        }
        self.fixtures.broken = self.fixtures.broken.with(near);
    }
}

/// `toughness` is that of the wave's goblins.
pub fn blast(
    kind: FixtureKind,
    ground: Vector,
    seat: Seat,
    toughness: u32,
) -> Option<PendingBlast> {
    let Burst { radius, damage, status } = burst_of(kind)?;
    let payload = Payload {
        damage: (damage * toughness / 100).try_into().unwrap_or(u16::MAX),
        statuses: [status].into_iter().collect(),
        jolt: Some(Jolt::KnockBack),
        heavy: true,
    };
    Some(PendingBlast {
        cause: BlastCause::Fixture(kind),
        seat,
        at: ground - Vector::Y * px(20),
        radius,
        blow: Blow { weapon: Weapon::Gear, source: Source::Weapon(Weapon::Gear), payload },
    })
}
