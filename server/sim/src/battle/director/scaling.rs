//! How many goblins a wave has and how tough they are, by wave, party, difficulty and modifiers.

use gobsmack_gameplay::SEATS;
use gobsmack_protocol::Difficulty;
use gobsmack_protocol::battle::VICTORY_WAVE;
use serde::Deserialize;

use crate::battle::mode_rules::Tuning;
use crate::battle::modifiers::Modifiers;

/// The formulas stop growing here, far past where any run ends.
const LAST_WAVE: u16 = 60;
/// Until this wave, builds are too small to feed on each other.
const BUILDS_FORM: u16 = 8;
/// From this wave on, some goblins are elites whatever the modifiers: this percentage at first, and at most this.
const FIRST_ELITES: u16 = 6;
const STRAY_ELITES: u32 = 3;
const MAX_STRAY_ELITES: u32 = 40;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waves {
    budget: Curve,
    boss_guards: u32,
    horde: u32,
    crowd: Curve,
    life: Curve,
    overtime_life: u32,
    overtime_bite: u16,
    haste: Curve,
    hastiest: u32,
    boss_life: Curve,
    teammate: Teammate,
    party_life: [u32; SEATS],
    party_haste: [u32; SEATS],
    pub drops: Drops,
    easy: Scale,
    normal: Scale,
    hard: Scale,
    pub endless: Modifiers,
    pub expedition: Modifiers,
}

#[derive(Deserialize)]
pub struct Drops {
    pub hearts: u32,
    pub arrows: u32,
    pub powers: u32,
}

#[derive(Deserialize)]
struct Curve {
    start: u32,
    step: u32,
    curve: u32,
}

#[derive(Deserialize)]
struct Teammate {
    goblins: u32,
    crowd: u32,
    boss_life: u32,
    late_life: u32,
    late_elites: u32,
    horde_life: u32,
}

#[derive(Clone, Copy, Deserialize)]
struct Scale {
    goblins: u32,
    life: u32,
}

#[derive(Clone, Copy)]
pub struct Scaling {
    pub tuning: &'static Tuning,
    pub wave: u16,
    pub difficulty: Difficulty,
    pub modifiers: Modifiers,
}

impl Scaling {
    /// What the wave may spend, for one player.
    pub fn budget(self) -> u32 {
        let usual = self.evaluate(&self.tuning.waves.budget) * self.scale().goblins / 100;
        usual * self.modifiers.goblins / 100
    }

    pub fn guards_budget(self) -> u32 {
        self.budget() * self.tuning.waves.boss_guards / 100 * self.modifiers.guards / 100
    }

    pub fn horde_size(self) -> u32 {
        self.budget() * self.tuning.waves.horde / 100
    }

    /// The most goblins on the field at once, outside a horde.
    pub fn crowd(self, party_size: u32) -> usize {
        let alone = self.evaluate(&self.tuning.waves.crowd) * self.modifiers.crowd / 100;
        (alone + self.tuning.waves.teammate.crowd * party_size.saturating_sub(1)) as usize
    }

    /// A percentage of a goblin's usual life.
    pub fn toughness(self, party_size: u32) -> u32 {
        let overtime = u32::from(self.wave.min(LAST_WAVE).saturating_sub(VICTORY_WAVE)).pow(2);
        let alone =
            self.evaluate(&self.tuning.waves.life) + overtime * self.tuning.waves.overtime_life;
        let for_party = alone * by_party_size(&self.tuning.waves.party_life, party_size) / 100;
        let percent = self.scale().life * self.modifiers.life / 100;
        self.for_party_builds(for_party, party_size).saturating_mul(percent) / 100
    }

    /// A party's attacks overlap on so dense a crowd, and would end it before it came into view.
    pub fn horde_toughness(self, party_size: u32) -> u32 {
        grown(self.toughness(party_size), self.tuning.waves.teammate.horde_life, party_size)
    }

    /// Builds feed on each other's statuses, so a party's lead over a lone hero grows with its cards.
    fn for_party_builds(self, life: u32, party_size: u32) -> u32 {
        let waves = u32::from(self.wave.min(LAST_WAVE).saturating_sub(BUILDS_FORM));
        grown(life, self.tuning.waves.teammate.late_life * waves * waves / 10, party_size)
    }

    /// The percentage of goblins that are elites. More life alone only makes a late wave longer, and these make it harder.
    pub fn elites(self, party_size: u32) -> u32 {
        let Some(waves) = self.wave.min(LAST_WAVE).checked_sub(FIRST_ELITES) else {
            return self.modifiers.elites;
        };
        let teammates = party_size.saturating_sub(1);
        let step = self.modifiers.late_elites + self.tuning.waves.teammate.late_elites * teammates;
        self.modifiers.elites + (STRAY_ELITES + step * u32::from(waves) / 10).min(MAX_STRAY_ELITES)
    }

    /// The hearts that a blow takes.
    pub fn blow_damage(self) -> u8 {
        let overtime = self.wave.min(LAST_WAVE).saturating_sub(VICTORY_WAVE + 1);
        (1 + overtime.div_ceil(self.tuning.waves.overtime_bite) as u8) * self.modifiers.wounds
    }

    /// A boss has no overtime, which would only make its fight longer.
    pub fn boss_toughness(self, party_size: u32) -> u32 {
        grown(
            self.evaluate(&self.tuning.waves.boss_life),
            self.tuning.waves.teammate.boss_life,
            party_size,
        ) * (self.scale().life * self.modifiers.boss_life / 100)
            / 100
    }

    /// A percentage of a goblin's usual pace.
    pub fn haste(self, party_size: u32) -> u32 {
        (self.evaluate(&self.tuning.waves.haste)
            * by_party_size(&self.tuning.waves.party_haste, party_size)
            / 100)
            .min(self.tuning.waves.hastiest)
            * self.modifiers.haste
            / 100
    }

    /// The number of goblins that a party meets in place of those that one player would.
    pub fn for_party(self, alone: u32, party_size: u32) -> u32 {
        grown(alone, self.tuning.waves.teammate.goblins, party_size)
    }

    fn evaluate(self, Curve { start, step, curve }: &Curve) -> u32 {
        let wave = u32::from(self.wave.min(LAST_WAVE));
        start + step * wave + curve * wave * wave / 10
    }

    fn scale(self) -> Scale {
        let Waves { easy, normal, hard, .. } = self.tuning.waves;
        match self.difficulty {
            Difficulty::Easy => easy,
            Difficulty::Normal => normal,
            Difficulty::Hard => hard,
        }
    }
}

fn by_party_size(percentages: &[u32; SEATS], party_size: u32) -> u32 {
    percentages[party_size.saturating_sub(1) as usize]
}

fn grown(alone: u32, percent_each: u32, party_size: u32) -> u32 {
    let percent = 100 + percent_each * party_size.saturating_sub(1);
    ((u64::from(alone) * u64::from(percent) + 50) / 100).try_into().unwrap_or(u32::MAX)
}
