//! Changes to a battle's rules, from `assets/tuning/modifiers.toml`. Omens and the steps of Threat are both made of them.

use std::sync::LazyLock;

use arrayvec::ArrayString;
use gobsmack_protocol::Threat;
use gobsmack_protocol::battle::Omen;
use serde::{Deserialize, Deserializer};

use super::mode_rules::{read_rows, read_tuning};

static TABLE: LazyLock<Table> = LazyLock::new(|| read_tuning("modifiers.toml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    omen_gold: u32,
    #[serde(deserialize_with = "by_omen")]
    omen: [Modifiers; Omen::ALL.len()],
    /// From the second step.
    threat: [Modifiers; Threat::LAST.step() as usize - 1],
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Modifiers {
    /// These are percentages of the usual. This one is of a wave's budget.
    pub goblins: u32,
    /// The most goblins on the field.
    pub crowd: u32,
    pub life: u32,
    /// Goblins' pace.
    pub haste: u32,
    pub guards: u32,
    pub boss_life: u32,
    pub gold: u32,
    /// How often health boxes and hearts come.
    pub healing: u32,
    /// These are the percentages of goblins that are elites, that leave runts, and that leave a lit keg.
    pub elites: u32,
    pub splitting: u32,
    pub powder: u32,
    /// What ten waves after the sixth add to the percentage of elites.
    pub late_elites: u32,
    /// The hearts that a blow takes, for each that it usually does.
    pub wounds: u8,
    /// The milliseconds between rocks that fall on each hero.
    pub bombardment: Option<u32>,
    /// The breed that leads each peak of a wave.
    pub featured: Option<ArrayString<16>>,
    pub low_gravity: bool,
    /// These three are an expedition's: no hearts between stages, an omen on every way of a fork, and no retry.
    pub no_rest: bool,
    pub no_safe_way: bool,
    pub no_banner: bool,
}

impl Default for Modifiers {
    fn default() -> Modifiers {
        Modifiers {
            goblins: 100,
            crowd: 100,
            life: 100,
            haste: 100,
            guards: 100,
            boss_life: 100,
            gold: 100,
            healing: 100,
            elites: 0,
            splitting: 0,
            powder: 0,
            late_elites: 0,
            wounds: 1,
            bombardment: None,
            featured: None,
            low_gravity: false,
            no_rest: false,
            no_safe_way: false,
            no_banner: false,
        }
    }
}

impl Modifiers {
    pub fn of_threat(threat: Threat) -> Modifiers {
        let steps = TABLE.threat.iter().take(usize::from(threat.step() - 1)).copied();
        steps.fold(Modifiers::default(), Modifiers::and)
    }

    /// With an omen's changes, and the gold that it pays.
    pub fn under(self, omen: Option<Omen>) -> Modifiers {
        let Some(omen) = omen else { return self };
        self.and(Modifiers { gold: TABLE.omen_gold, ..Modifiers::of_omen(omen) })
    }

    pub fn of_omen(omen: Omen) -> Modifiers {
        TABLE.omen[usize::from(omen.index())]
    }

    pub fn and(self, other: Modifiers) -> Modifiers {
        let of = |one: u32, other: u32| one * other / 100;
        Modifiers {
            goblins: of(self.goblins, other.goblins),
            crowd: of(self.crowd, other.crowd),
            life: of(self.life, other.life),
            haste: of(self.haste, other.haste),
            guards: of(self.guards, other.guards),
            boss_life: of(self.boss_life, other.boss_life),
            gold: of(self.gold, other.gold),
            healing: of(self.healing, other.healing),
            elites: self.elites + other.elites,
            splitting: self.splitting + other.splitting,
            powder: self.powder + other.powder,
            late_elites: self.late_elites + other.late_elites,
            wounds: self.wounds * other.wounds,
            bombardment: other.bombardment.or(self.bombardment),
            featured: other.featured.or(self.featured),
            low_gravity: self.low_gravity || other.low_gravity,
            no_rest: self.no_rest || other.no_rest,
            no_safe_way: self.no_safe_way || other.no_safe_way,
            no_banner: self.no_banner || other.no_banner,
        }
    }
}

fn by_omen<'de, D: Deserializer<'de>>(from: D) -> Result<[Modifiers; Omen::ALL.len()], D::Error> {
    read_rows(from, Omen::ALL.map(Omen::key))
}
