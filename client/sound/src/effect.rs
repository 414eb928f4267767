//! The sound effects, and each one's voice limits.

use crate::voice_limits::{JINGLE, VoiceLimits, alert, combat};

/// Something that the player should hear. A goblin's own sounds are
/// [`GoblinSound`](crate::GoblinSound)s, and a hero's are [`HeroSound`](crate::HeroSound)s.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Effect {
    /// A plane's gun.
    Shot,
    Hit,
    Jump,
    Land,
    /// Charges for 0.15 s, then blasts.
    Bomb,
    BombReady,
    /// The sword through the air.
    Swing,
    /// The sword landing.
    Slash,
    /// The sword batting an arrow away.
    Parry,
    /// A hero looses an arrow.
    Bow,
    /// A hero's arrow hits.
    Pierce,
    /// A shield stops a bolt.
    Block,
    /// Chain lightning.
    Zap,
    Thunder,
    /// A small plasma explosion.
    Burst,
    /// A keg.
    Explosion,
    Stomp,
    Freeze,
    /// A goblin catches fire.
    Burn,
    Oil,
    Chill,
    Shock,
    /// Fire on oil.
    Ignite,
    /// A heavy blow on the frozen.
    Shatter,
    /// Shock between the chilled.
    Leap,
    TurretDeploy,
    TurretShot,
    /// A snare snaps shut.
    Snare,
    /// A coin lands in the purse.
    Gold,
    MoveReady,
    /// A relic gives something.
    Charm,
    /// Arrows picked up.
    Pickup,
    PowerUp,
    /// A shaman heals.
    Mend,
    Hurt,
    Down,
    Revive,
    Heal,
    BoxArrives,
    WaveStart,
    WaveClear,
    /// Three cards are dealt, 0.13 s apart.
    Cards,
    /// A card is picked.
    Upgrade,
    /// Builds for 0.5 s, then a fanfare.
    Fusion,
    Feat,
    /// A war horn, for a surge.
    Horde,
    BossArrives,
    BossPhase,
    Victory,
    GameOver,
    /// A plane's engine putts.
    Flap,
    Coin,
    /// A plane clears a gap.
    Pass,
    Crash,
    LevelUp,
    /// A burner and a jeer, as a goblin's balloon comes.
    Balloon,
    /// A pot breaks.
    Smash,
    /// A trap springs.
    Spikes,
    Ballista,
    /// A jet of steam.
    Spring,
    /// Rises for 0.8 s, and dies over 2 s.
    Gust,
    /// A warning of 1.2 s.
    LavaRises,
    /// A hero drops into a chasm or lava, and is put back at 0.6 s.
    Fall,
    /// Cracks, and whistles for 0.5 s.
    Icicle,
    Chest,
    /// A portcullis grinds open, and catches at 1.1 s.
    Door,
    GateHit,
    BeaconLit,
    BeaconOut,
    KegLift,
    KegThrow,
    /// A warning of 0.5 s that a leech is about to drain a heart.
    Gulp,
    ObjectiveWon,
    ObjectiveLost,
    /// Drums and feet, swelling for 3 s.
    HordeNears,
    BossLands,
    MenuMove,
    MenuSelect,
    /// A panel slides in.
    MenuOpen,
    /// A latch.
    MenuSwitch,
    /// A slider's notch, or a score counting up.
    MenuTick,
    /// A combo reaches a milestone.
    Combo,
}

impl Effect {
    /// Every effect, in the order declared.
    pub const ALL: [Self; 82] = [
        Self::Shot,
        Self::Hit,
        Self::Jump,
        Self::Land,
        Self::Bomb,
        Self::BombReady,
        Self::Swing,
        Self::Slash,
        Self::Parry,
        Self::Bow,
        Self::Pierce,
        Self::Block,
        Self::Zap,
        Self::Thunder,
        Self::Burst,
        Self::Explosion,
        Self::Stomp,
        Self::Freeze,
        Self::Burn,
        Self::Oil,
        Self::Chill,
        Self::Shock,
        Self::Ignite,
        Self::Shatter,
        Self::Leap,
        Self::TurretDeploy,
        Self::TurretShot,
        Self::Snare,
        Self::Gold,
        Self::MoveReady,
        Self::Charm,
        Self::Pickup,
        Self::PowerUp,
        Self::Mend,
        Self::Hurt,
        Self::Down,
        Self::Revive,
        Self::Heal,
        Self::BoxArrives,
        Self::WaveStart,
        Self::WaveClear,
        Self::Cards,
        Self::Upgrade,
        Self::Fusion,
        Self::Feat,
        Self::Horde,
        Self::BossArrives,
        Self::BossPhase,
        Self::Victory,
        Self::GameOver,
        Self::Flap,
        Self::Coin,
        Self::Pass,
        Self::Crash,
        Self::LevelUp,
        Self::Balloon,
        Self::Smash,
        Self::Spikes,
        Self::Ballista,
        Self::Spring,
        Self::Gust,
        Self::LavaRises,
        Self::Fall,
        Self::Icicle,
        Self::Chest,
        Self::Door,
        Self::GateHit,
        Self::BeaconLit,
        Self::BeaconOut,
        Self::KegLift,
        Self::KegThrow,
        Self::Gulp,
        Self::ObjectiveWon,
        Self::ObjectiveLost,
        Self::HordeNears,
        Self::BossLands,
        Self::MenuMove,
        Self::MenuSelect,
        Self::MenuOpen,
        Self::MenuSwitch,
        Self::MenuTick,
        Self::Combo,
    ];

    /// Its file in `assets/audio`, without `.ogg`, and its voice limits.
    pub(crate) fn entry(self) -> (&'static str, VoiceLimits) {
        match self {
            Self::Shot => ("shot", combat(4, 0.03, 1.2).sinking(5.0)),
            Self::Hit => ("hit", combat(3, 0.03, 2.5).sinking(6.0)),
            Self::Jump => ("jump", combat(2, 0.04, 1.0)),
            Self::Land => ("land", combat(2, 0.04, 2.0)),
            Self::Bomb => ("bomb", alert(2, 0.1, 0.5)),
            Self::BombReady => ("bomb-ready", JINGLE),
            Self::Swing => ("swing", combat(2, 0.04, 1.5)),
            Self::Slash => ("slash", combat(2, 0.05, 2.0)),
            Self::Parry => ("parry", alert(2, 0.06, 0.5)),
            Self::Bow => ("bow", combat(2, 0.05, 1.0)),
            Self::Pierce => ("pierce", combat(3, 0.03, 2.5)),
            Self::Block => ("block", combat(2, 0.06, 1.5)),
            Self::Zap => ("zap", combat(2, 0.06, 3.0)),
            Self::Thunder => ("thunder", alert(2, 0.25, 2.0)),
            Self::Burst => ("burst", combat(3, 0.06, 3.0)),
            Self::Explosion => ("explosion", alert(2, 0.12, 2.0)),
            Self::Stomp => ("stomp", combat(2, 0.08, 1.5)),
            Self::Freeze => ("freeze", combat(2, 0.12, 2.0)),
            Self::Burn => ("burn", combat(1, 0.15, 2.0).sinking(5.0)),
            Self::Oil => ("oil", combat(1, 0.15, 2.5).sinking(5.0)),
            Self::Chill => ("chill", combat(1, 0.15, 1.5).sinking(5.0)),
            Self::Shock => ("shock", combat(1, 0.15, 2.0).sinking(5.0)),
            Self::Ignite => ("ignite", combat(2, 0.12, 2.0).sinking(5.0)),
            Self::Shatter => ("shatter", combat(2, 0.1, 2.0).sinking(5.0)),
            Self::Leap => ("leap", combat(1, 0.2, 1.0).sinking(5.0)),
            Self::TurretDeploy => ("turret-deploy", alert(1, 0.1, 0.5)),
            Self::TurretShot => ("turret-shot", combat(2, 0.06, 1.5).sinking(5.0)),
            Self::Snare => ("snare", alert(1, 0.1, 1.0)),
            Self::Gold => ("gold", alert(2, 0.07, 1.2).sinking(5.0)),
            Self::MoveReady => ("move-ready", JINGLE),
            Self::Charm => ("charm", alert(1, 0.3, 0.0)),
            Self::Pickup => ("pickup", alert(2, 0.06, 0.0)),
            Self::PowerUp => ("power-up", JINGLE),
            Self::Mend => ("mend", alert(1, 0.4, 0.5)),
            Self::Hurt => ("hurt", alert(2, 0.05, 0.8)),
            Self::Down => ("down", alert(2, 0.1, 0.3)),
            Self::Revive => ("revive", JINGLE),
            Self::Heal => ("heal", JINGLE),
            Self::BoxArrives => ("box-arrives", JINGLE),
            Self::WaveStart => ("wave-start", JINGLE),
            Self::WaveClear => ("wave-clear", JINGLE),
            Self::Cards => ("cards", JINGLE),
            Self::Upgrade => ("upgrade", JINGLE),
            Self::Fusion => ("fusion", JINGLE),
            Self::Feat => ("feat", JINGLE),
            Self::Horde => ("horde", JINGLE),
            Self::BossArrives => ("boss-arrives", JINGLE),
            Self::BossPhase => ("boss-phase", JINGLE),
            Self::Victory => ("victory", JINGLE),
            Self::GameOver => ("game-over", JINGLE),
            Self::Flap => ("flap", combat(3, 0.05, 1.2)),
            Self::Coin => ("coin", alert(3, 0.04, 0.15)),
            Self::Pass => ("pass", JINGLE),
            Self::Crash => ("crash", alert(2, 0.1, 1.0)),
            Self::LevelUp => ("level-up", JINGLE),
            Self::Balloon => ("balloon", alert(1, 0.5, 1.5)),
            Self::Smash => ("smash", combat(3, 0.05, 2.5)),
            Self::Spikes => ("spikes", alert(2, 0.1, 1.0)),
            Self::Ballista => ("ballista", combat(2, 0.08, 1.0)),
            Self::Spring => ("spring", alert(2, 0.1, 1.0)),
            Self::Gust => ("gust", alert(1, 0.5, 1.0)),
            Self::LavaRises => ("lava-rises", alert(1, 0.5, 0.5)),
            Self::Fall => ("fall", alert(2, 0.1, 0.0)),
            Self::Icicle => ("icicle", alert(2, 0.1, 1.5)),
            Self::Chest => ("chest", JINGLE),
            Self::Door => ("door", alert(1, 0.5, 0.5)),
            Self::GateHit => ("gate-hit", combat(2, 0.1, 2.0).sinking(5.0)),
            Self::BeaconLit => ("beacon-lit", JINGLE),
            Self::BeaconOut => ("beacon-out", alert(1, 0.3, 1.0)),
            Self::KegLift => ("keg-lift", alert(1, 0.1, 1.0)),
            Self::KegThrow => ("keg-throw", combat(2, 0.05, 1.5)),
            Self::Gulp => ("gulp", alert(2, 0.15, 0.0)),
            Self::ObjectiveWon => ("objective-won", JINGLE),
            Self::ObjectiveLost => ("objective-lost", JINGLE),
            Self::HordeNears => ("horde-nears", JINGLE),
            Self::BossLands => ("boss-lands", alert(1, 0.25, 0.8)),
            Self::MenuMove => ("menu-move", alert(2, 0.02, 0.0)),
            Self::MenuSelect => ("menu-select", alert(2, 0.02, 0.0)),
            Self::MenuOpen => ("menu-open", alert(1, 0.1, 0.0)),
            Self::MenuSwitch => ("menu-switch", alert(2, 0.04, 0.0)),
            Self::MenuTick => ("menu-tick", alert(2, 0.04, 0.4).sinking(4.0)),
            Self::Combo => ("combo", JINGLE),
        }
    }
}
