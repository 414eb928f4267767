//! What players are told about kits, upgrades, fusions and hats.

use gobsmack_gameplay::battle::{Fusion, Kit, Power, Upgrade};

pub struct Lore {
    pub name: &'static str,
    pub icon: &'static str,
    pub text: &'static str,
}

#[rustfmt::skip]
pub fn upgrade(upgrade: Upgrade) -> Lore {
    let (name, icon, text) = match upgrade {
        Upgrade::Ricochet => ("Ricochet", "icon_ricochet", "Bolts bounce on to another goblin."),
        Upgrade::Chain => ("Chain Lightning", "icon_chain", "Each bolt that lands arcs to another goblin."),
        Upgrade::Split => ("Split Shot", "icon_split", "The gun fires one more bolt, in a fan."),
        Upgrade::Overclock => ("Overclock", "icon_overclock", "The gun fires faster."),
        Upgrade::Blast => ("Blast Bolts", "icon_blast", "Bolts explode as they hit."),
        Upgrade::Seeker => ("Seeker", "icon_seeker", "Bolts home in, fly further and hit harder."),
        Upgrade::Wave => ("Blade Wave", "icon_wave", "Each swing throws a wave that cuts through the crowd."),
        Upgrade::Whirl => ("Whirl", "icon_whirl", "Swings hit behind you too."),
        Upgrade::LongBlade => ("Long Blade", "icon_long_blade", "The sword reaches further and higher."),
        Upgrade::Riposte => ("Riposte", "icon_riposte", "Cut deep into a wind-up. What you bat away comes back as shards."),
        Upgrade::Leech => ("Leech", "icon_leech", "Goblins that you cut down drop more hearts."),
        Upgrade::Flurry => ("Flurry", "icon_flurry", "The sword swings faster."),
        Upgrade::Volley => ("Volley", "icon_volley", "The bow looses one more arrow, for free."),
        Upgrade::Fletcher => ("Fletcher", "icon_fletcher", "Goblins drop far more arrows, and you draw faster."),
        Upgrade::Fire => ("Fire Arrows", "icon_fire", "Arrows burst into flame as they hit."),
        Upgrade::Frost => ("Frost Arrows", "icon_frost", "Arrows freeze all near the hit. The frozen take double damage."),
        Upgrade::HeavyDraw => ("Heavy Draw", "icon_heavy_draw", "Arrows are broader and hit far harder."),
        Upgrade::Rain => ("Arrow Rain", "icon_rain", "Four arrows fall from the sky on what you hit."),
        Upgrade::DoubleJump => ("Double Jump", "icon_double_jump", "Jump again in the air, blasting whatever is below."),
        Upgrade::Stomp => ("Stomp", "icon_stomp", "Landing from a jump or a roll blasts goblins away."),
        Upgrade::Drone => ("Drone", "icon_drone", "A drone shoots for you."),
        Upgrade::Orbs => ("Plasma Orbs", "icon_orbs", "Orbs circle you, burning goblins and stopping arrows."),
        Upgrade::Vigour => ("Vigour", "icon_vigour", "One more heart, and all of them refilled."),
        Upgrade::Magnet => ("Magnet", "icon_magnet", "Drops are commoner, and fly to you from afar."),
    };
    Lore { name, icon, text }
}

/// What a second or third rank adds.
pub fn next_rank(upgrade: Upgrade) -> &'static str {
    match upgrade {
        Upgrade::Ricochet => "one more bounce",
        Upgrade::Chain => "one more arc",
        Upgrade::Split => "one more bolt",
        Upgrade::Overclock | Upgrade::Flurry | Upgrade::Drone => "faster still",
        Upgrade::Blast => "a wider blast",
        Upgrade::Seeker => "tighter, further",
        Upgrade::Wave | Upgrade::Whirl => "more damage",
        Upgrade::LongBlade | Upgrade::Magnet => "further still",
        Upgrade::Riposte => "deeper, more shards",
        Upgrade::Leech => "more hearts still",
        Upgrade::Volley => "one more arrow",
        Upgrade::Fletcher => "more, and faster",
        Upgrade::Frost => "a wider, longer freeze",
        Upgrade::HeavyDraw => "broader, harder",
        Upgrade::Rain => "four more arrows",
        Upgrade::Fire | Upgrade::DoubleJump | Upgrade::Stomp => "a wider, harder blast",
        Upgrade::Orbs => "one more orb",
        Upgrade::Vigour => "another heart",
    }
}

#[rustfmt::skip]
pub fn fusion(fusion: Fusion) -> Lore {
    let (name, icon, text) = match fusion {
        Fusion::Thunderstorm => ("Thunderstorm", "icon_thunderstorm", "Your bolts call down thunder"),
        Fusion::Comet => ("Comet", "icon_comet", "Your gun hurls comets through the crowd"),
        Fusion::Tempest => ("Tempest", "icon_tempest", "Your swings raise tornadoes"),
        Fusion::Shatter => ("Shatter", "icon_shatter", "Your arrows burst into shards"),
        Fusion::Earthshaker => ("Earthshaker", "icon_earthshaker", "Your landings send waves both ways"),
        Fusion::Halo => ("Halo", "icon_halo", "Your orbs throw lightning"),
    };
    Lore { name, icon, text }
}

/// Its icon, its strength and its handicap.
pub fn kit(kit: Kit, gunless: bool) -> (&'static str, &'static str, &'static str) {
    match kit {
        Kit::Gunner => ("icon_gunner", "A faster gun", "A weaker sword"),
        Kit::Duelist if gunless => ("icon_duelist", "A heavier sword", "Few arrows"),
        Kit::Duelist => ("icon_duelist", "A heavier sword", "A shorter gun"),
        Kit::Ranger => ("icon_ranger", "Plenty of arrows", "One heart fewer"),
        Kit::Bombardier => ("icon_bombardier", "A quicker bomb", "Slower legs"),
    }
}

pub fn power(power: Power) -> Lore {
    let (name, icon, text) = match power {
        Power::Frenzy => ("Frenzy", "drop_frenzy", "twice the pace"),
        Power::Might => ("Might", "drop_might", "twice the damage"),
        Power::Aegis => ("Aegis", "drop_aegis", "nothing can hurt you"),
    };
    Lore { name, icon, text }
}
